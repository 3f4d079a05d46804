// Package inside is the door from the bots and the simulator into the kernel. It lets them read a position
// and try a move without the cost of the public views. Its [Door] comes from core.Inside.
//
// The invariant: nothing here tells a viewer more than their core.View does.
package inside
