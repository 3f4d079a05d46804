// Package tabletop writes cards for Tabletop Simulator: sheets of faces, a back, and a saved object
// that lays them on the table.
//
// The game keeps a picture by its address, and saved tables go on pointing at it. So a picture's name
// holds a digest of its pixels: a changed card gives a new address, and no picture is ever replaced.
package tabletop
