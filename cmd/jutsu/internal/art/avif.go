//go:build (linux && cgo) || nodynamic

package art

// Without the tag nodynamic, this decoder asks the system for libavif as the program starts. Windows
// and macOS look in the current folder, where a stranger's pack could plant one, and a static build
// would stop being static. Those builds go without it.
import _ "github.com/gen2brain/avif"
