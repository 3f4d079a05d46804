package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/scripting"
)

// The exit codes.
const (
	exitFine  = 0
	exitFault = 1
	exitUsage = 2
)

// errReported is a failure that the command has already shown: the exit code is 1, and nothing more is printed.
var errReported = errors.New("failed")

// usageError is a wrong flag or argument.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usagef makes an error whose exit code is 2.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitCode prints a command's error, and gives the code that goes with it.
func (a *app) exitCode(cmd *cobra.Command, err error) int {
	if err == nil {
		return exitFine
	}
	a.printError(err)
	if _, ok := errors.AsType[usageError](err); ok && !errors.Is(err, errReported) {
		fmt.Fprintf(a.stderr, "Run `%s --help` for usage.\n", cmd.CommandPath())
		return exitUsage
	} else if ok || errors.Is(err, scripting.ErrBadSetting) {
		return exitUsage
	}
	return exitFault
}

// printError shows an error on stderr. Diagnostics go as they are, so that an editor finds `file:line`.
func (a *app) printError(err error) {
	_, many := err.(scripting.Diagnostics) //nolint:errorlint // a wrapped one has words in front
	_, one := err.(scripting.Diagnostic)   //nolint:errorlint // likewise
	switch {
	case errors.Is(err, errReported):
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(a.stderr, "jutsu: interrupted")
	case many || one:
		fmt.Fprintln(a.stderr, terminal.Printable(err.Error()))
	default:
		fmt.Fprintln(a.stderr, "jutsu:", terminal.Printable(err.Error()))
	}
}
