package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABinaryRunsOutsideTheCheckout(t *testing.T) {
	p := outside(t)
	root, _ := p.checkout()
	// The command's dependencies are not this test's, so the build has the user's own environment.
	jutsu := filepath.Join(t.TempDir(), "jutsu.exe")
	(&place{T: t, dir: root}).run("", "go", "build", "-buildvcs=false", "-o", jutsu, "./cmd/jutsu")

	p.run("jutsu v", jutsu, "--version")
	p.run(" wins", jutsu, "play", "--a", "random", "--b", "random", "--seed", "7")
	p.run(" passed", jutsu, "test")
	p.run("Wrote a pack", jutsu, "init", "my-pack")
	pack := p.in(filepath.Join(p.dir, "my-pack"))
	pack.run("wrote", jutsu, "new", "X-001")
	pack.run("scenarios: 1 passed", jutsu, "test", "scenarios/custom")
	pack.run("ok: the pack in this folder", jutsu, "check")
}

// The working tree becomes a tagged repository, to which git is sent for the module's own URL. Its
// dependencies come from the user's module cache, read as a proxy, and nothing is written there.
func TestAModuleRequiredThroughAGitURLPlays(t *testing.T) {
	p := outside(t)
	if os.Getenv("JUTSU_REQUIRE_TOOLS") == "" {
		t.Skip("it unpacks and compiles every dependency again, so it needs JUTSU_REQUIRE_TOOLS")
	}
	downloads := filepath.Join(p.run("", "go", "env", "GOMODCACHE"), "cache", "download")
	origin, home := t.TempDir(), p.in(t.TempDir())
	home.write("gitconfig", "[user]\nname = test\nemail = test@example.com\n"+
		"[url \""+fileURL(origin)+"\"]\ninsteadOf = https://"+module+"\n")
	p.env = append(p.env,
		"GIT_CONFIG_GLOBAL="+filepath.Join(home.dir, "gitconfig"), "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file",
		"GOPRIVATE="+module, "GONOPROXY="+module, "GOPROXY="+fileURL(downloads),
		"GOMODCACHE="+filepath.Join(home.dir, "modules"), "GOFLAGS=-buildvcs=false -modcacherw")
	// Under a git hook, these would aim git at the checkout.
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); name == "GIT_DIR" || name == "GIT_INDEX_FILE" || name == "GIT_WORK_TREE" {
			t.Skipf("%s is set", name)
		}
	}

	repo := p.in(origin)
	root, files := p.checkout()
	for _, name := range files {
		repo.write(name, p.read(filepath.Join(root, name)))
	}
	repo.run("", "git", "init", "-q")
	repo.run("", "git", "add", ".")
	repo.run("", "git", "commit", "-qm", "Release")
	repo.run("", "git", "tag", "v0.1.0")

	p.write("main.go", p.read("embed/main.go"))
	p.run("", "go", "mod", "init", "example.com/host")
	p.run("", "go", "mod", "edit", "-require", module+"@v0.1.0")
	p.run(" wins in turn ", "go", "run", "-mod=mod", ".")
	for _, front := range []string{"cobra", "go-rod", "fsnotify"} {
		if needs := p.read(filepath.Join(p.dir, "go.mod")); strings.Contains(needs, front) {
			t.Errorf("the host needs %s:\n%s", front, needs)
		}
	}
}

func TestAModuleSetUpAsTheManualSaysPlays(t *testing.T) {
	p := outside(t)
	root, _ := p.checkout()
	_, block, _ := strings.Cut(p.read("../docs/embedding.md"), "```sh\n")
	block, _, _ = strings.Cut(block, "```")

	p.write("main.go", p.read("embed/main.go"))
	p.run("", "go", "mod", "init", "example.com/host")
	for line := range strings.Lines(block) {
		words := strings.Fields(line)
		for i := range words {
			words[i] = strings.Replace(words[i], "../jutsu", root, 1)
		}
		p.run("", words[0], words[1:]...)
	}
	p.run(" wins in turn ", "go", "run", ".")
}
