package match_test

import (
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"motus-arena/engine"
	"motus-arena/match"
)

func TestGuessRacingItsDeadlineYieldsExactlyOneEvent(t *testing.T) {
	outcomes := map[engine.Kind]int{}
	for offset := -3 * time.Millisecond; offset <= 3*time.Millisecond; offset += time.Millisecond / 2 {
		inArena(t, func(t *testing.T, a *arena) {
			// A second node holds a timer for the same deadline.
			here, there := a.start(), a.start()
			id, first, _ := here.playing()
			there.join(id, bob)
			var racing sync.WaitGroup
			var refusal error
			wait := time.Until(first.seen().view.Deadline) + 300*time.Millisecond + offset
			racing.Go(func() {
				time.Sleep(wait)
				refusal = first.guess("bouffie")
			})
			racing.Wait()
			pass(time.Second)

			record, err := here.Read(t.Context(), id)
			must(t, err)
			if rows := record.View.Rows; len(rows) != 1 || (rows[0].Word != "") != (refusal == nil) || len(first.heard()) > len("timeout") {
				t.Fatalf("at %v: refusal %v, rows %+v", offset, refusal, rows)
			}
			outcomes[first.seen().notices[len(first.seen().notices)-1].Kind]++
		})
	}
	if outcomes[engine.Guessed] == 0 || outcomes[engine.TimedOut] == 0 {
		t.Fatalf("the race had one side only: %v", outcomes)
	}
}

type step struct {
	wait   time.Duration
	verb   engine.Verb
	second bool
	word   string
}

func TestReplayingTheLogGivesTheLiveState(t *testing.T) {
	steps := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) step {
		return step{
			wait:   time.Duration(rapid.SampledFrom([]int{0, 0, 0, 1, 3}).Draw(t, "wait")) * time.Second,
			verb:   rapid.SampledFrom([]engine.Verb{engine.Guess, engine.Guess, engine.Guess, engine.Guess, engine.Guess, engine.Guess, engine.Join, engine.Resign}).Draw(t, "verb"),
			second: rapid.Bool().Draw(t, "second"),
			word:   rapid.StringMatching(`b[abc]{4}|[a-h]`).Draw(t, "word"),
		}
	}), 10, 40)
	for seed := range 30 {
		inArena(t, func(t *testing.T, a *arena) {
			settings, players := engine.Defaults([]engine.Variant{engine.Duel, engine.Solo, engine.Duel, engine.Hangman}[seed%4]), []engine.Player{ann}
			if settings.Game == engine.Duel {
				settings.Rounds, settings.Turn, settings.Pause, players = 3, 2, 1, append(players, bob)
			}
			n, id := a.start(), uuid.New()
			must(t, n.Create(t.Context(), id, engine.Setup{Settings: settings, Secrets: []string{"babca", "bébca", "bccab"}}, players))
			live := n.join(id, ann)
			n.join(id, players[len(players)-1])
			for _, s := range steps.Example(seed) {
				pass(s.wait)
				cmd := engine.Command{Verb: s.verb, Player: ann, Word: s.word}
				if s.second {
					cmd.Player = bob
				}
				_, _ = live.Play(t.Context(), cmd)
			}
			live.heard()
			n.stop()

			record, notices, err := n.History(t.Context(), id)
			must(t, err)
			if !reflect.DeepEqual(record.View, live.seen().view) {
				t.Fatalf("seed %d: replayed\n%+v\nlive\n%+v", seed, record.View, live.seen().view)
			}
			if stored := notices[len(notices)-len(live.seen().notices):]; len(stored) == 0 || !reflect.DeepEqual(stored, live.seen().notices) {
				t.Fatalf("seed %d: replayed\n%+v\nlive\n%+v", seed, stored, live.seen().notices)
			}
		})
	}
}

// These entries are as format 1 stores them, and must stay readable.
func TestFormatOneStillReplays(t *testing.T) {
	inArena(t, func(t *testing.T, a *arena) {
		id, at := uuid.New(), match.Position{}
		for i, data := range []string{
			`{"v":1,"events":[{"k":"created","t":1000,"setup":{"settings":{"game":"duel","length":7,"tries":6,"rounds":1,"turn":20,"pause":4,"public":true,"rated":true,"play":true},"code":"K7QM2X","secrets":["boîtier"],"quick":true}},{"k":"joined","t":1000,"player":{"id":"ann","name":"Zoé"}},{"k":"joined","t":1000,"s":1,"player":{"id":"bob","name":"Léo"}}]}`,
			`{"v":1,"events":[{"k":"start","t":2000}]}`,
			`{"v":1,"events":[{"k":"round","t":6000}]}`,
			`{"v":1,"events":[{"k":"timeout","t":26300,"g":1}]}`,
			`{"v":1,"events":[{"k":"resumed","t":30000}]}`,
			`{"v":1,"events":[{"k":"guess","t":31000,"s":1,"w":"BOITIER","p":75,"last":true},{"k":"round_over","t":31000,"s":1,"last":true},{"k":"match_over","t":31000,"s":1,"reason":"score"}]}`,
			`{"v":1,"events":[{"k":"settled","t":31005,"ratings":[{"before":1500,"after":1338,"provisional":true},{"before":1500,"after":1662,"provisional":true}]}]}`,
			`{"v":1,"events":[{"k":"rematch","t":40000,"s":1}]}`,
		} {
			entry := match.Entry{ID: uint64(i + 1), Data: []byte(data)}
			must(t, a.Append(t.Context(), id, at, entry, match.Schedule{Due: time.Now().Add(time.Hour)}))
			at = at.After(entry)
		}
		record, err := a.start().Read(t.Context(), id)
		must(t, err)
		v := record.View
		got := []any{record.Setup.Code, v.Seq, v.Players[1].Name, v.Rows[0].Given, v.Past[0].Spelling, v.Scores, v.Winner, v.Rated(), v.Ratings[1].After, v.Rematch}
		want := []any{"K7QM2X", 10, "Léo", 1, "boîtier", [2]int{0, 75}, engine.Seat(1), true, 1662, [2]bool{false, true}}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
