package watch

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestEachSaveArrivesOnce(t *testing.T) {
	for name, events := range map[string]bool{"with events": true, "without": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			w, err := New(dir)
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			if !events {
				w.Close()
			}
			for _, text := range []string{"one", "two"} {
				if err := os.WriteFile(filepath.Join(dir, "a.toml"), []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				if !w.Next(ctx) {
					t.Fatalf("the save of %q is missed", text)
				}
				if w.Idle = cancel; w.Next(ctx) {
					t.Errorf("the save of %q comes twice", text)
				}
				cancel()
			}
		})
	}
}
