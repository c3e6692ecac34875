// Package terminal plays solo Motus and hangman on standard input and output,
// with the server's rules and no server. Everything it prints is French.
package terminal

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"motus-arena/cmd/arena/internal/cli"
	"motus-arena/engine"
	"motus-arena/internal/french"
)

// usageError is a sentence about a command line that makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) }

// failure is a sentence about anything else that stops a command.
type failure string

func (e failure) Error() string { return string(e) }

// command is the command line of one game.
type command struct {
	*flag.FlagSet
	// summary comes before the flags in the help, and examples after them.
	summary, examples string
	// takesFile allows one argument that is not a flag, which is left in file.
	takesFile bool
	file      string
}

func newCommand(name, summary, examples string) *command {
	flags := flag.NewFlagSet("arena "+name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return &command{FlagSet: flags, summary: summary, examples: examples}
}

func (c *command) encodingVar(encoding *string) {
	c.StringVar(encoding, "encoding", "utf-8", "`NOM` de l'encodage des fichiers, par exemple windows-1252")
}

// run parses args, calls play, and returns the exit status.
func (c *command) run(args []string, term *console, play func() error) int {
	err := c.parse(args)
	if err == nil {
		err = play()
	}
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil, errors.Is(err, io.EOF):
		return cli.Done
	case errors.Is(err, flag.ErrHelp):
		term.say("%s", c.help())
		return cli.Done
	case misused:
		term.warn("%s : %v", c.Name(), err)
		term.warn("Voir « %s --help ».", c.Name())
		return cli.Misused
	default:
		term.warn("%s : %v", c.Name(), err)
		return cli.Failed
	}
}

func (c *command) parse(args []string) error {
	operands, err := cli.Parse(c.FlagSet, args)
	if c.takesFile && len(operands) > 0 {
		c.file, operands = operands[0], operands[1:]
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return err
	case err != nil:
		return usageError(fmt.Sprintf("Option incorrecte (%v).", err))
	case len(operands) > 0:
		return usageError(fmt.Sprintf("Argument en trop : %q.", operands[0]))
	default:
		return nil
	}
}

func (c *command) help() string {
	var text strings.Builder
	text.WriteString(c.summary + "\n\nOptions :\n")
	c.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" {
			usage += " (par défaut : " + f.DefValue + ")"
		}
		fmt.Fprintf(&text, "  %-20s %s\n", "--"+f.Name+" "+value, usage)
	})
	return text.String() + "\nExemples :\n" + c.examples
}

// checkSettings turns a setting out of range into a usage error. The flags
// have the names of the settings.
func checkSettings(settings engine.Settings) error {
	err := settings.Check()
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return usageError(french.Refusal(refusal))
	}
	return err
}
