package solving_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"motus-arena/engine/words"
	"motus-arena/internal/testenv"
)

// people are two players who miss every word, as fast as they are asked to.
type people struct {
	seats [2]*testenv.Client
	words []string
	// moves counts those of the current match.
	moves int
}

const longRounds, longRows = 10, 12

// move returns how long one guess takes to reach the opponent.
func (p *people) move() time.Duration {
	round, row := p.moves/longRows, p.moves%longRows
	if p.moves == 0 {
		state := p.seats[0].Ask("create rounds=10 tries=12 turn=300 pause=0 answers=bonjour", "state")
		p.seats[1].Ask("join "+state.Text("code"), "state")
	}
	if row == 0 {
		p.seats[0].Await("round")
		p.seats[1].Await("round")
	}
	mover, opponent := p.seats[(round+row)%2], p.seats[(round+row+1)%2]
	start := time.Now()
	mover.Send("guess " + p.words[row])
	opponent.Await("guess")
	elapsed := time.Since(start)
	mover.Await("guess")
	p.moves = (p.moves + 1) % (longRounds * longRows)
	return elapsed
}

// play moves 50 times a second while more holds, and returns the median and the
// 99th percentile of the delays, in milliseconds.
func (p *people) play(more func(moves int) bool) (p50, p99 float64) {
	var delays []float64
	for tick := time.Tick(20 * time.Millisecond); more(len(delays)); <-tick {
		delays = append(delays, 1000*p.move().Seconds())
	}
	slices.Sort(delays)
	return delays[len(delays)/2], delays[len(delays)*99/100]
}

// BenchmarkHumanDuelUnderLoad compares a duel between people on an idle server
// with one during a burst of level 3 searches and analyses. These are in rooms
// with own words, where the solver has the most answers to weigh.
func BenchmarkHumanDuelUnderLoad(b *testing.B) {
	const bots, analyses = 100, 16
	server := testenv.StartServer(b, "--rate-limit", "0", "--max-conns-per-ip", "0")
	guesses := words.Builtin().Guesses(7)
	firstB, _ := slices.BinarySearch(guesses, "B")
	duel := &people{words: guesses[firstB:]}
	duel.seats = [2]*testenv.Client{testenv.Hello(b, server.URL, "Camille"), testenv.Hello(b, server.URL, "Dominique")}
	againstBot := func() (*testenv.Client, testenv.Frame) {
		player := testenv.Hello(b, server.URL, "Sacha")
		state := player.Ask("create bot=3 turn=300 pause=0 answers=chameau", "state")
		player.Await("round")
		return player, state
	}

	for b.Loop() {
		var finished []string
		for range analyses {
			player, state := againstBot()
			player.Ask("guess coloris", "guess")
			player.Ask("resign", "match_over")
			finished = append(finished, analysisURL(server, state))
		}
		rivals := make([]*testenv.Client, bots)
		for i := range rivals {
			rivals[i], _ = againstBot()
		}
		idle50, idle99 := duel.play(func(moves int) bool { return moves < 300 })

		start, statuses := time.Now(), make(chan int, analyses)
		for _, rival := range rivals {
			rival.Ask("guess coloris", "guess")
		}
		for _, url := range finished {
			go func() {
				status := 0
				defer func() { statuses <- status }()
				// On a slow machine, a request may give up before its turn.
				for tries := 0; status != http.StatusOK && tries < 4; tries++ {
					status, _ = testenv.Request(b, http.MethodGet, url, "")
				}
			}()
		}
		// The analyses queue behind the bots, so they end the burst.
		busy50, busy99 := duel.play(func(moves int) bool { return moves == 0 || len(statuses) < analyses })
		b.ReportMetric(time.Since(start).Seconds(), "burst-s")
		for range analyses {
			if status := <-statuses; status != http.StatusOK {
				b.Errorf("an analysis got %d", status)
			}
		}
		for _, rival := range rivals {
			rival.Await("guess").Want(b, "seat", "1")
		}
		b.ReportMetric(idle50, "idle-p50-ms")
		b.ReportMetric(idle99, "idle-p99-ms")
		b.ReportMetric(busy50, "busy-p50-ms")
		b.ReportMetric(busy99, "busy-p99-ms")
	}
}
