// Package gametest drives a game in tests, as an actor would.
package gametest

import (
	"errors"
	"time"

	"motus-arena/engine"
)

// Players are two people to seat.
var Players = []engine.Player{{ID: "a", Name: "A"}, {ID: "b", Name: "B"}}

// Dictionary accepts every word but those that end in Z.
type Dictionary struct{}

// Accepts implements [engine.Dictionary].
func (Dictionary) Accepts(folded string) bool { return folded[len(folded)-1] != 'Z' }

// Table is a game, its clock, and all that has happened in it.
type Table struct {
	engine.Game
	Now     time.Time
	Events  []engine.Event
	Notices []engine.Notice
}

// Open seats players at a new game.
func Open(game engine.Game, setup engine.Setup, players []engine.Player) *Table {
	t := &Table{Game: game, Now: time.UnixMilli(1_800_000_000_000)}
	t.apply(engine.Open(setup, players, t.Now))
	return t
}

// Do decides cmd and applies its events. It returns their notices, or the code
// of the refusal.
func (t *Table) Do(cmd engine.Command) ([]engine.Notice, engine.Code) {
	events, err := t.Decide(cmd, t.Now)
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return nil, refusal.Code
	}
	return t.apply(events), ""
}

// Guess has a seat play a word.
func (t *Table) Guess(seat engine.Seat, word string) ([]engine.Notice, engine.Code) {
	return t.Do(engine.Command{Verb: engine.Guess, Player: Players[seat], Word: word})
}

// Expire waits for the next deadline.
func (t *Table) Expire() []engine.Notice {
	t.Now = t.Due()
	notices, _ := t.Do(engine.Command{Verb: engine.Expire})
	return notices
}

func (t *Table) apply(events []engine.Event) []engine.Notice {
	before := len(t.Notices)
	for _, event := range events {
		t.Events, t.Notices = append(t.Events, event), append(t.Notices, t.Apply(event))
	}
	return t.Notices[before:]
}

// Kinds returns the kinds of notices, with spaces between.
func Kinds(notices []engine.Notice) (kinds string) {
	for i, notice := range notices {
		if i > 0 {
			kinds += " "
		}
		kinds += string(notice.Kind)
	}
	return kinds
}
