package main

import (
	"encoding/json"
	"syscall/js"
	"testing/fstest"
)

// main gives the page the object that globals.d.ts describes, and stays alive to answer it.
func main() {
	t := &table{}
	call := func(do func(args []js.Value) error) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			reply, err := json.Marshal(t.state(do(args)))
			if err != nil {
				panic(err) // a view always has JSON
			}
			return string(reply)
		})
	}
	js.Global().Set("jutsu", map[string]any{
		"load":  call(func(args []js.Value) error { return t.load(folder(args[0]), uint64(args[1].Int())) }),
		"start": call(func(args []js.Value) error { return t.start(t.pack, args[0].String(), uint64(args[1].Int())) }),
		"play":  call(func(args []js.Value) error { return t.play(args[0].Int()) }),
	})
	select {}
}

// folder copies the page's list of paths and bytes. Null stays nil.
func folder(list js.Value) fstest.MapFS {
	if list.IsNull() {
		return nil
	}
	files := fstest.MapFS{}
	for i := range list.Length() {
		bytes := list.Index(i).Get("bytes")
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		files[list.Index(i).Get("path").String()] = &fstest.MapFile{Data: data}
	}
	return files
}
