package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commands lists the commands.
func commands(app *app) []*cobra.Command {
	return []*cobra.Command{
		newPlayCommand(app),
		newServeCommand(app),
		newInitCommand(app),
		newNewCommand(app),
		newCardsCommand(app),
		newExportCommand(app),
		newImportCommand(app),
		newDiffCommand(app),
		newCheckCommand(app),
		newTestCommand(app),
		newSimCommand(app),
		newCompareCommand(app),
		newRankCommand(app),
		newTuneCommand(app),
	}
}

// app is what every command shares: the streams, and the flags that pick the pack.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	packFlags []string
	profile   string
	sets      []string
}

// Main runs the command with these arguments, and returns its exit code. The first Ctrl-C cancels
// the command's context, and a second one ends the process.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop)

	app := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	root := newRootCommand(app)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	running := false
	onRun(root, func(cmd *cobra.Command) {
		running = true
		app.mentionStrayRules(cmd)
	})
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !running {
		err = usageError{err}
	}
	return app.exitCode(cmd, err)
}

// onRun calls started as a command's own work begins. Any error before that is about its flags or arguments.
func onRun(cmd *cobra.Command, started func(*cobra.Command)) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started(cmd)
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		onRun(sub, started)
	}
}

func newRootCommand(app *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "jutsu",
		Short: "Play, test and balance cards for the NARUTO CARD GAME",
		Long: `Play, test and balance cards for the NARUTO CARD GAME.

Cards and rules are TOML and Lua files in a folder, the pack. Every command uses
--pack DIR, else the current folder if it is a pack, else ./cards if that is,
else the pack built into jutsu. A folder without rules/standard.toml is an
expansion: its files are laid over the built-in pack. Repeat --pack to stack
expansions. It takes a .zip too.

Exit codes: 0 fine, 1 a failed test or a fault in the input, 2 wrong usage.`,
		Example: `  jutsu play                         # play a bot
  jutsu init my-pack                 # get a copy of the cards to edit
  jutsu test                         # run the pack's scenarios
  jutsu compare --with N-009.pow=6   # see what a change does`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.SetIn(app.stdin)
	root.SetOut(app.stdout)
	root.SetErr(app.stderr)
	root.SetVersionTemplate("jutsu {{.Version}}\n")
	root.SetFlagErrorFunc(suggestFlags)
	root.Flags().Bool("version", false, "print the version")
	app.addPackFlags(root)
	root.AddCommand(commands(app)...)
	checkBuiltinArgs(root)
	return root
}

// suggestFlags adds to the error for an unknown flag those that start with it, or that it starts with.
func suggestFlags(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return err
	}
	var meant []string
	typed := unknown.GetSpecifiedName()
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if strings.HasPrefix(f.Name, typed) || len(f.Name) > 1 && strings.HasPrefix(typed, f.Name) {
			meant = append(meant, "--"+f.Name)
		}
	})
	if len(meant) == 0 {
		return err
	}
	return fmt.Errorf("%w; did you mean %s?", err, strings.Join(meant, " or "))
}

// checkBuiltinArgs makes an unknown shell or help topic wrong usage. Left alone, cobra prints help and succeeds.
func checkBuiltinArgs(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		}
	}
}

// version is the module's version as the Go toolchain recorded it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "v0.0.0-devel"
}
