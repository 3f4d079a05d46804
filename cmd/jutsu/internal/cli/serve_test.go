package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// startServe runs the command until stop is called, and returns the links that it prints.
func startServe(t *testing.T, args ...string) (links map[string]string, stop func() (stderr string)) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	root := newRootCommand(&app{stdout: stdout, stderr: &stderr})
	root.SetArgs(append([]string{"serve", "--addr", "127.0.0.1:0"}, args...))
	done := make(chan error, 1)
	go func() {
		err := root.ExecuteContext(ctx)
		stdout.Close()
		done <- err
	}()
	stop = func() string {
		cancel()
		if err := <-done; err != nil {
			t.Fatalf("serve fails: %v", err)
		}
		return stderr.String()
	}
	links = map[string]string{}
	for lines := bufio.NewScanner(printed); links["Judge"] == ""; {
		if !lines.Scan() {
			t.Fatalf("there is no judge's link: %s", stop())
		}
		name, link, _ := strings.Cut(lines.Text(), ":")
		links[name] = strings.TrimSpace(link)
	}
	return links, stop
}

func firstSnapshot(t *testing.T, link string) string {
	t.Helper()
	resp, err := http.Get(link + "events")
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	line, err := bufio.NewReader(resp.Body).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestServePlaysSavesAndResumes(t *testing.T) {
	save := filepath.Join(t.TempDir(), "evening.scenario")
	links, stop := startServe(t, "--b", "human", "--rules", "demo", "--save", save)
	for _, name := range []string{"Seat A", "Seat B", "One screen", "Judge"} {
		if !regexp.MustCompile(`^http://127\.0\.0\.1:[1-9]\d*/\w+/$`).MatchString(links[name]) {
			t.Fatalf("the link for %s is %q", name, links[name])
		}
	}
	version := regexp.MustCompile(`"version":\d+`).FindString(firstSnapshot(t, links["Seat B"]))
	resp, err := http.Post(links["Seat B"]+"line", "application/json", strings.NewReader(`{`+version+`,"line":"keep"}`))
	if err != nil {
		t.Fatal(err)
	}
	resp.Body.Close()
	if stderr := stop(); !strings.Contains(stderr, "Saving to "+save) || !strings.Contains(stderr, "To go on: jutsu serve ") {
		t.Errorf("it prints:\n%s", stderr)
	}
	if text, err := os.ReadFile(save); err != nil || !strings.Contains(string(text), "\nB keep\n") {
		t.Errorf("the saved game lacks the move: %v", err)
	}

	links, stop = startServe(t, save)
	defer stop()
	if got := firstSnapshot(t, links["Seat A"]); len(links) != 4 || !strings.Contains(got, `"turn":1,`) || !strings.Contains(got, `"profile":"demo"`) {
		t.Errorf("the resumed game has the links %v, and shows %.200s", links, got)
	}
}

func TestServeExplainsABadAddress(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for addr, want := range map[string]int{"8080": exitUsage, "127.0.0.1:99999": exitUsage, "": exitUsage, taken.Addr().String(): exitFault} {
		var stdout, stderr strings.Builder
		if code := Main([]string{"serve", "--addr", addr}, nil, &stdout, &stderr); code != want || stdout.Len() > 0 || !strings.Contains(stderr.String(), "--addr") {
			t.Errorf("--addr %q: exit %d, want %d; it prints %s", addr, code, want, &stderr)
		}
	}
}
