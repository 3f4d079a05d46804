// Package packstack loads what --pack names: folders and zip files, each laid over those before it.
//
// The invariants:
//   - No layer is passed over. One that cannot be read, or holds nothing of a pack, is a fault.
//   - A zip loads as the folder that it was made from does, under the same limits. It is never unpacked.
package packstack
