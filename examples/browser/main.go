//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

//go:embed page
var page embed.FS

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("name a new folder for the page: go run ./examples/browser site")
	}
	self, _ := debug.ReadBuildInfo()
	if err := build(self.Path, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Open", filepath.Join(os.Args[1], "index.html"))
}

// build writes the page and a package's WebAssembly into a folder that does not exist yet.
func build(pkg, site string) error {
	if _, err := os.Stat(site); err == nil {
		return fmt.Errorf("%s exists; remove it, or name another folder", site)
	}
	scratch, err := os.MkdirTemp("", "jutsu-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if _, err := goTool("build", "-trimpath", "-ldflags=-s", "-o", filepath.Join(scratch, "engine"), pkg); err != nil {
		return err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	// This script must come from the Go that compiled the engine.
	glue, errGlue := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	engine, errEngine := os.ReadFile(filepath.Join(scratch, "engine"))
	files, errPage := fs.Sub(page, "page")
	if err := errors.Join(errGlue, errEngine, errPage); err != nil {
		return err
	}
	return errors.Join(os.CopyFS(site, files),
		os.WriteFile(filepath.Join(site, "wasm_exec.js"), glue, 0o666),
		os.WriteFile(filepath.Join(site, "engine.js"), asScript(engine), 0o666))
}

func goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// asScript packs the engine into a script, because a page that is opened from disk can fetch no file.
func asScript(engine []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(engine) // a buffer takes everything
	_ = w.Close()
	return fmt.Appendf(nil, "const packedEngine = \"data:;base64,%s\";\n", base64.StdEncoding.EncodeToString(packed.Bytes()))
}
