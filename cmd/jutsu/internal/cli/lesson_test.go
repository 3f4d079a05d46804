package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Tests take short courses, and keep no lesson in the user's own cache.
func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "jutsu-cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	lessonEffort, cacheDir = 1, func() (string, error) { return cache, nil }
	m.Run()
}

func TestALessonIsCachedByContent(t *testing.T) {
	simPack(t)
	cache, _ := cacheDir()
	lessons := func() []string {
		files, _ := filepath.Glob(filepath.Join(cache, "jutsu", "lessons", "*"))
		return files
	}
	if err := os.RemoveAll(filepath.Join(cache, "jutsu")); err != nil {
		t.Fatal(err)
	}
	play := func(flags string, cached int) map[string]any {
		t.Helper()
		got := simJSON(t, 0, "sim --a expert --games 10 "+flags)
		if delete(got, "seconds"); len(lessons()) != cached {
			t.Fatalf("%s: the cache holds %v", flags, lessons())
		}
		return got
	}
	learned := play("", 1)
	if diff := cmp.Diff(learned, play("--pack pack --workers 1", 1)); diff != "" {
		t.Errorf("from the cache:\n%s", diff)
	}
	simWrite(t, lessons()[0], `{"cut off`)
	if diff := cmp.Diff(learned, play("--workers 3", 1)); diff != "" {
		t.Errorf("after the cache was damaged:\n%s", diff)
	}
	simWrite(t, "pack/rules/test.lua", "-- new")
	play("--pack pack", 2)
	if got := simJSON(t, 0, "compare --a expert --b expert --games 10 --with N-009.pow=7"); got["delta_high"] != 0.0 || len(lessons()) != 2 {
		t.Errorf("no change gave %v, and the cache holds %v", got["delta_high"], lessons())
	}
}
