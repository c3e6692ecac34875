// Package hangman is the game of finding a word one letter at a time.
//
// Its mask has [engine.Unknown] for a letter to find and, in the invisible
// mode, '+' for one that was found. Hyphens and apostrophes always show.
package hangman

import (
	"strings"
	"time"

	"motus-arena/engine"
	"motus-arena/engine/internal/table"
)

// found stands in the mask of an invisible game for a letter that was found.
const found = '+'

type game struct {
	table.Single
	// tried holds every letter played, whatever the visibility.
	tried string
}

// New returns a game that awaits the events of [engine.Open].
func New() engine.Game { return &game{} }

func (g *game) Decide(cmd engine.Command, now time.Time) ([]engine.Event, error) {
	if cmd.Verb != engine.Guess {
		return g.DecideOther(cmd, now)
	}
	if _, err := g.Mover(cmd); err != nil {
		return nil, err
	}
	letter := engine.Fold(cmd.Word)
	if len(letter) != 1 || !engine.IsLetters(letter) {
		return nil, &engine.Refusal{Code: engine.BadCharacters, Hangman: true}
	}
	if strings.Contains(g.tried, letter) {
		return nil, &engine.Refusal{Code: engine.AlreadyPlayed, Hangman: true}
	}
	won := !strings.ContainsRune(g.mask(g.tried+letter), engine.Unknown)
	hanged := !strings.Contains(g.Secret, letter) && g.Public.Gallows.Errors+1 == g.Public.Settings.Errors
	return g.Move(engine.Event{Kind: engine.LetterPlayed, At: now.UnixMilli(), Word: letter}, won, hanged), nil
}

func (g *game) Clone() engine.Game { return new(*g) }

func (g *game) Apply(e engine.Event) engine.Notice {
	notice := g.Table.Apply(e)
	switch e.Kind {
	case engine.RoundBegan:
		g.Public.Mask = g.mask("")
	case engine.LetterPlayed:
		notice.Letter, notice.Hit = g.play(e.Word)
		notice.Gallows = g.Public.Gallows
	}
	notice.Status = g.Public.Status
	return notice
}

// play records a letter, and returns it only if the visibility shows it.
func (g *game) play(letter string) (shown string, hit bool) {
	v := &g.Public
	hit = strings.Contains(g.Secret, letter)
	if v.Settings.Visibility == engine.Visible || hit && v.Settings.Visibility == engine.Intermediate {
		shown = letter
	}
	if !hit {
		v.Gallows.Errors++
	}
	g.tried += letter
	v.Mask = g.mask(g.tried)
	v.Gallows.Letters += shown
	v.Gallows.Moves++
	return shown, hit
}

func (g *game) mask(tried string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < 'A' || r > 'Z':
			return r
		case !strings.ContainsRune(tried, r):
			return engine.Unknown
		case g.Public.Settings.Visibility == engine.Invisible:
			return found
		default:
			return r
		}
	}, g.Secret)
}
