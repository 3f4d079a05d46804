package cli

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

// Tests change these.
var (
	// lessonEffort is the length of a course, as a percentage.
	lessonEffort = 100
	cacheDir     = os.UserCacheDir
)

// lessonFor gives what the bots learn from these match-ups, or nil if neither of them learns. A lesson is
// kept in the user's cache. It is the same whether it is found there or learned again, so a cache that
// cannot be read or written costs only time.
func (a *app) lessonFor(ctx context.Context, who [2]string, workers int, arms []*matchup) (*bot.Lesson, error) {
	if !slices.Contains(who[:], "expert") && !slices.Contains(who[:], "search") {
		return nil, nil
	}
	bar := a.newProgress("Learning the cards")
	defer bar.erase()
	course := bot.Course{Workers: workers, Effort: lessonEffort, Progress: bar.set}
	var contents []string
	packs := map[*scripting.Pack]string{}
	for _, m := range arms {
		switch {
		case packs[m.pack] != "":
		case m != arms[0] && len(m.pack.Changes(arms[0].pack)) == 0:
			packs[m.pack] = packs[arms[0].pack]
		default:
			packs[m.pack] = digest(m.pack)
		}
		if content := fmt.Sprint(packs[m.pack], m.decks[0].Cards, m.decks[1].Cards, m.dead); !slices.Contains(contents, content) {
			contents, course.Games = append(contents, content), append(course.Games, m.factory())
		}
	}
	file, lesson := lessonFile(contents), &bot.Lesson{}
	if data, err := os.ReadFile(file); err == nil && json.Unmarshal(data, lesson) == nil {
		return lesson, nil
	}
	lesson, err := bot.Learn(ctx, course)
	if err != nil || file == "" {
		return lesson, err
	}
	if data, err := json.Marshal(lesson); err == nil && os.MkdirAll(filepath.Dir(file), 0o777) == nil {
		_ = outfile.Replace(file, data)
	}
	return lesson, nil
}

// digest stands for all that a pack's games depend on.
func digest(pack *scripting.Pack) string {
	hash, files := sha256.New(), pack.Files()
	fmt.Fprintf(hash, "%q %q", pack.Profile(), pack.Overrides())
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error { // the files are in memory
		data, _ := fs.ReadFile(files, name)
		fmt.Fprintf(hash, "%q %q", name, data)
		return nil
	})
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// lessonFile is where the lesson of these contents is kept, or "" if there is no such place. The program
// itself is part of the name, since another build may learn otherwise.
func lessonFile(contents []string) string {
	cache, err := cacheDir()
	if err != nil {
		return ""
	}
	self, _ := os.Executable()
	program, err := os.Open(self)
	if err != nil {
		return ""
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return ""
	}
	fmt.Fprintf(hash, "%q", contents)
	return filepath.Join(cache, "jutsu", "lessons", fmt.Sprintf("%x.json", hash.Sum(nil)[:16]))
}
