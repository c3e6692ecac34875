package wire

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"motus-arena/engine"
	"motus-arena/engine/duel"
	"motus-arena/engine/hangman"
	"motus-arena/engine/solo"
	"motus-arena/match"
)

type anyWord struct{}

func (anyWord) Accepts(string) bool { return true }

// transcript plays moves in a first round, and returns every frame, in both
// formats, that is sent before that round is over. An empty move is a timeout.
func transcript(setup engine.Setup, moves []string) string {
	players := []engine.Player{{ID: "a", Name: "a"}, {ID: "b", Name: "b"}}
	game := duel.New(anyWord{})
	switch setup.Settings.Game {
	case engine.Solo:
		game, players = solo.New(anyWord{}), players[:1]
	case engine.Hangman:
		game, players = hangman.New(), players[:1]
	}
	var frames strings.Builder
	now := time.UnixMilli(1e12)
	apply := func(events []engine.Event) {
		for _, event := range events {
			if event.Kind == engine.RoundOver {
				return
			}
			notice, view := game.Apply(event), game.View()
			picture := match.Picture{View: &view, Now: now}
			sent := []Frame{News(&match.Update{Picture: picture, Notice: &notice})}
			if !event.Last {
				sent = append(sent, State(&match.Snapshot{Picture: picture}))
			}
			for _, frame := range sent {
				if frame != nil {
					frames.Write(JSON.Encode(frame))
					frames.Write(Text.Encode(frame))
				}
			}
		}
	}
	do := func(cmd engine.Command) {
		events, err := game.Decide(cmd, now)
		if err != nil {
			frames.Write(JSON.Encode(errorOf(err).Reply(nil)))
		}
		apply(events)
	}
	apply(engine.Open(setup, players, now))
	do(engine.Command{Verb: engine.Start})
	do(engine.Command{Verb: engine.Expire})
	for _, move := range moves {
		turn := game.View().Turn
		switch {
		case turn == engine.NoSeat:
		case move == "" && setup.Settings.Game == engine.Duel:
			now = game.Due()
			do(engine.Command{Verb: engine.Expire})
		default:
			do(engine.Command{Verb: engine.Guess, Player: players[turn], Word: move})
		}
	}
	return frames.String()
}

// Two matches whose secrets differ only where the rules show nothing must send
// the same bytes. The last letter is such a place when no move uses it: it is
// the last that a duel could give away, so it never is.
func TestNoFrameShowsMoreOfASecretThanTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := engine.Defaults(rapid.SampledFrom([]engine.Variant{engine.Duel, engine.Solo, engine.Hangman}).Draw(t, "game"))
		settings.Pause = 0
		move := `b[abcd]{6}|b[abcd]{6}|b[ab]{0,8}|`
		if settings.Game == engine.Hangman {
			settings.Visibility = rapid.SampledFrom([]engine.Visibility{engine.Visible, engine.Intermediate, engine.Invisible}).Draw(t, "visibility")
			move = `[a-m]{1,2}`
		}
		stem := rapid.StringMatching(`b[abcd]{5}`).Draw(t, "stem")
		moves := rapid.SliceOfN(rapid.StringMatching(move), 1, 15).Draw(t, "moves")

		one := transcript(engine.Setup{Settings: settings, Secrets: []string{stem + "x", "girafe"}, Answers: []string{"girafe"}}, moves)
		other := transcript(engine.Setup{Settings: settings, Secrets: []string{stem + "ÿ", "éléphant"}, Answers: []string{"éléphant"}}, moves)
		if one != other {
			t.Fatalf("the frames tell the secrets apart:\n%s\n%s", one, other)
		}
	})
}

func TestHangmanFramesHideWhatTheVisibilityHides(t *testing.T) {
	frames := func(visibility engine.Visibility, secret string, moves ...string) string {
		settings := engine.Settings{Game: engine.Hangman, Errors: 6, Visibility: visibility}
		return transcript(engine.Setup{Settings: settings, Secrets: []string{secret}}, moves)
	}
	if frames(engine.Visible, "chat", "a", "e") == frames(engine.Visible, "chat", "a", "z") {
		t.Error("visible hides a wrong letter")
	}
	if frames(engine.Intermediate, "chat", "a", "e") != frames(engine.Intermediate, "chat", "a", "z") {
		t.Error("intermediaire shows a wrong letter")
	}
	if frames(engine.Invisible, "chat", "a", "e") != frames(engine.Invisible, "loup", "u", "z") {
		t.Error("invisible shows a letter")
	}
}
