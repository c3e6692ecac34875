// Package cli is what the server's commands and the terminal games share of a
// command line.
package cli

import "flag"

// The exit statuses. A lost game is done too.
const (
	Done = iota
	Failed
	Misused
)

// Parse reads flags on either side of the operands, and returns those.
func Parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return operands, err
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

// Given reports whether the command line has the flag with this name.
func Given(flags *flag.FlagSet, name string) (given bool) {
	flags.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}
