package duel_test

import (
	"fmt"
	"testing"
	"time"

	"motus-arena/engine"
	"motus-arena/engine/duel"
	"motus-arena/engine/internal/gametest"
)

func setup(secrets ...string) engine.Setup {
	settings := engine.Defaults(engine.Duel)
	settings.Rounds = len(secrets)
	return engine.Setup{Settings: settings, Secrets: secrets}
}

func open(setup engine.Setup, players ...engine.Player) *gametest.Table {
	return gametest.Open(duel.New(gametest.Dictionary{}), setup, players)
}

// playing returns a duel at its first turn.
func playing(setup engine.Setup) *gametest.Table {
	table := open(setup, gametest.Players...)
	table.Do(engine.Command{Verb: engine.Start})
	table.Expire()
	return table
}

// play has each word guessed in turn, and returns the notices of the last. An
// empty word lets the turn run out.
func play(t *testing.T, table *gametest.Table, words ...string) (notices []engine.Notice) {
	t.Helper()
	for _, word := range words {
		if table.View().Phase == engine.Pause {
			table.Expire()
		}
		var refused engine.Code
		if word == "" {
			notices = table.Expire()
		} else if notices, refused = table.Guess(table.View().Turn, word); refused != "" {
			t.Fatalf("%s was refused: %s", word, refused)
		}
	}
	return notices
}

func wantEnd(t *testing.T, table *gametest.Table, winner engine.Seat, reason engine.Reason) {
	t.Helper()
	if v := table.View(); v.Phase != engine.Over || v.Winner != winner || v.Reason != reason || !table.Due().IsZero() {
		t.Fatalf("the match is %s, won by %d (%s); want %d (%s)", v.Phase, v.Winner, v.Reason, winner, reason)
	}
}

func Example() {
	table := playing(setup("bonjour"))
	for _, word := range []string{"bouffie", "boisson", "boîteux", "bonheur", "bonjour"} {
		notices, _ := table.Guess(table.View().Turn, word)
		guess := notices[0]
		fmt.Println(guess.Seat, guess.Row.Feedback, guess.Row.Points, guess.Mask)
	}
	fmt.Println(table.View().Scores, table.View().Winner)
	// Output:
	// 0 BOu.... 5 BO_____
	// 1 BO...on 0 BON____
	// 0 BO...U. 5 BON__U_
	// 1 BON..UR 5 BON__UR
	// 0 BONJOUR 60 BONJOUR
	// [70 5] 0
}

func TestTimeoutGivesOpponentALetter(t *testing.T) {
	lost := play(t, playing(setup("bonjour")), "")[0]
	if lost.Kind != engine.TimedOut || lost.Row.Given != 1 || lost.Mask != "BO_____" || lost.Turn != 1 || lost.Scores != [2]int{} {
		t.Fatalf("got %+v", lost)
	}
}

func TestLastUnknownLetterIsNeverGiven(t *testing.T) {
	if row := play(t, playing(setup("bonjour")), "bonjoux", "bxxxxxx")[0]; row.Row.Given != 0 || row.Mask != "BONJOU_" {
		t.Fatalf("got %+v", row)
	}
}

func TestFullMaskDoesNotEndTheRound(t *testing.T) {
	table := playing(setup("bonjour"))
	if row := play(t, table, "bonjxxx", "bxxxour")[0]; row.Mask != "BONJOUR" || row.Turn != 0 {
		t.Fatalf("got %+v", row)
	}
	if row := play(t, table, "bonjour")[0].Row; row.Points != duel.WordPoints {
		t.Fatalf("the word scored %d", row.Points)
	}
}

func TestLastRowGivesNoLetterAndShowsTheAnswer(t *testing.T) {
	s := setup("éléphant", "bonjour")
	s.Settings.Tries = 2
	notices := play(t, playing(s), "exxxxxxx", "")
	last, over := notices[0], notices[1]
	if last.Row.Given != 0 || last.Turn != engine.NoSeat || !last.Deadline.IsZero() {
		t.Errorf("the last row is %+v", last)
	}
	if over.Answer != "ELEPHANT" || over.Spelling != "éléphant" || over.Seat != engine.NoSeat || over.Deadline.Sub(over.At) != 4*time.Second {
		t.Errorf("the round ends with %+v", over)
	}
}

func TestSeatsTakeTurnsToOpenAndEqualScoresDraw(t *testing.T) {
	table := playing(setup("bonjour", "bonheur"))
	notices := play(t, table, "bonjour", "bonheur")
	if kinds := gametest.Kinds(notices); kinds != "guess round_over match_over" || notices[0].Seat != 1 || !notices[1].Deadline.IsZero() {
		t.Fatalf("got %+v", notices)
	}
	wantEnd(t, table, engine.NoSeat, engine.ByScore)
}

func TestTurnHasAHiddenGrace(t *testing.T) {
	table := playing(setup("bonjour"))
	shown := table.View().Deadline
	if shown.Sub(table.Now) != 20*time.Second || table.Due().Sub(shown) != 300*time.Millisecond {
		t.Fatalf("the turn shows %v and lasts %v", shown.Sub(table.Now), table.Due().Sub(table.Now))
	}
	table.Now = table.Due().Add(-time.Millisecond)
	if notices, _ := table.Do(engine.Command{Verb: engine.Expire}); len(notices) > 0 {
		t.Fatalf("the turn ended early: %+v", notices)
	}
}

func TestThreeMissedTurnsInARowForfeit(t *testing.T) {
	table := playing(setup("bonjour", "bonheur", "bonbons"))
	// Seat 0 misses two turns, plays, and then misses three, over two rounds.
	play(t, table, "", "baaaaaa", "", "bbbbbbb", "bcccccc", "bdddddd", "baaaaaa", "", "bbbbbbb", "", "bonheur")
	if kinds := gametest.Kinds(play(t, table, "")); kinds != "timeout round_over match_over" {
		t.Fatalf("got %s", kinds)
	}
	wantEnd(t, table, 1, engine.Forfeit)
}

func TestLeavingBeforeBothHaveGuessedAborts(t *testing.T) {
	resign := engine.Command{Verb: engine.Resign, Player: gametest.Players[1]}

	table := playing(setup("bonjour"))
	play(t, table, "", "baaaaaa", "", "bbbbbbb", "")
	wantEnd(t, table, engine.NoSeat, engine.Aborted)

	table = playing(setup("bonjour"))
	play(t, table, "bouffie")
	if notices, _ := table.Do(resign); gametest.Kinds(notices) != "round_over match_over" {
		t.Fatalf("got %+v", notices)
	}
	wantEnd(t, table, engine.NoSeat, engine.Aborted)

	table = playing(setup("bonjour", "bonheur"))
	play(t, table, "bouffie", "bonjour")
	if notices, _ := table.Do(resign); gametest.Kinds(notices) != "match_over" {
		t.Fatalf("resigning in a pause gave %+v", notices)
	}
	wantEnd(t, table, 0, engine.Resigned)
}

func TestMatchThatDoesNotStartIsAborted(t *testing.T) {
	for quick, wait := range map[bool]time.Duration{false: 24 * time.Hour, true: 10 * time.Second} {
		s := setup("bonjour")
		s.Quick = quick
		table := open(s, gametest.Players[0])
		if notices, _ := table.Do(engine.Command{Verb: engine.Start}); len(notices) > 0 || table.Due().Sub(table.Now) != wait {
			t.Fatalf("started alone with %+v, or waits %v", notices, table.Due().Sub(table.Now))
		}
		table.Expire()
		wantEnd(t, table, engine.NoSeat, engine.Aborted)
	}
}

func TestGuessIsCheckedInOrder(t *testing.T) {
	s := setup("bonjour")
	s.Answers = []string{"bâtirez"}
	table := playing(s)
	play(t, table, "bouffie", "batirez")
	a, b, old := gametest.Players[0], gametest.Players[1], new(1)
	for _, c := range []struct {
		cmd  engine.Command
		want engine.Code
	}{
		{engine.Command{Player: engine.Player{ID: "c"}, Seq: old}, engine.Spectator},
		{engine.Command{Player: b, Seq: old}, engine.Stale},
		{engine.Command{Player: b, Word: "0"}, engine.NotYourTurn},
		{engine.Command{Player: a, Word: "b0njour"}, engine.BadCharacters},
		{engine.Command{Player: a, Word: "bon-jou"}, engine.BadCharacters},
		{engine.Command{Player: a, Word: "😀"}, engine.BadCharacters},
		{engine.Command{Player: a, Word: "bonsoirs"}, engine.WrongLength},
		{engine.Command{Player: a, Word: "non"}, engine.WrongLength},
		{engine.Command{Player: a, Word: ""}, engine.WrongLength},
		{engine.Command{Player: a, Word: "aimerez"}, engine.WrongFirstLetter},
		{engine.Command{Player: a, Word: "bonjouz"}, engine.UnknownWord},
		{engine.Command{Player: a, Word: "BOUFFIE"}, engine.AlreadyPlayed},
	} {
		c.cmd.Verb = engine.Guess
		if _, got := table.Do(c.cmd); got != c.want {
			t.Errorf("%+v got %q, want %s", c.cmd, got, c.want)
		}
	}
	play(t, table, "bonjour")
	if _, got := table.Guess(1, "0"); got != engine.WrongPhase {
		t.Errorf("after the end, got %q", got)
	}
}

func TestRematchIsAskedOnceAndOnlyAfterTheEnd(t *testing.T) {
	table, ask := playing(setup("bonjour")), engine.Command{Verb: engine.Rematch, Player: gametest.Players[1]}
	if _, got := table.Do(ask); got != engine.WrongPhase {
		t.Fatalf("got %q", got)
	}
	play(t, table, "bonjour")
	table.Do(ask)
	if again, refused := table.Do(ask); len(again) > 0 || refused != "" || table.View().Rematch != [2]bool{false, true} {
		t.Fatalf("asking twice gave %+v, %q", again, refused)
	}
}
