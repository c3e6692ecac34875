package lobby_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"motus-arena/lobby"
	"motus-arena/lobby/internal/glicko"
)

// ranking is a lobby with that many ranked players.
type ranking struct {
	*lobby.Lobby
	ids []string
}

// newRanking gives half of the players one of the two ratings that a first duel
// leads to, since ties are what makes a rank hard to find.
func newRanking(b *testing.B, store lobby.Store, players int) ranking {
	r, rng := ranking{Lobby: lobby.New(store, newMatches(), nil, nil)}, rand.New(rand.NewPCG(1, 2))
	for len(r.ids) < players {
		batch := map[string]glicko.Rating{}
		for i := range 2000 {
			rating := glicko.Rating{Value: 1500 + 250*rng.NormFloat64(), Deviation: 60 + 100*rng.Float64()}
			if i%2 == 0 {
				rating = glicko.Rating{Value: []float64{1338, 1662}[rng.IntN(2)], Deviation: 290}
			}
			id := newPlayer("").ID
			batch[id], r.ids = rating, append(r.ids, id)
		}
		check(r.Seed(b.Context(), batch))
	}
	return r
}

// BenchmarkLeaderboard compares 100,000 players with 10,000, in alternation. The
// calls are concurrent, or on Redis it would only time the pace of the pipeline.
func BenchmarkLeaderboard(b *testing.B) {
	const callers = 512
	for _, store := range []struct {
		name string
		open func(testing.TB) lobby.Store
	}{
		{"bbolt", func(t testing.TB) lobby.Store { return openBolt(t) }},
		{"redis", func(t testing.TB) lobby.Store { return openRedis(t) }},
	} {
		b.Run(store.name, func(b *testing.B) {
			rankings := [2]ranking{newRanking(b, store.open(b), 10_000), newRanking(b, store.open(b), 100_000)}
			compare := func(name string, call func(r ranking, place int)) {
				b.Run(name, func(b *testing.B) {
					var spent [2]time.Duration
					for b.Loop() {
						for i, r := range rankings {
							start := time.Now()
							atOnce(callers, func(int) { call(r, rand.IntN(len(r.ids)-50)) })
							spent[i] += time.Since(start)
						}
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N*callers), "µs/10k")
					b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N*callers), "µs/100k")
					b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
				})
			}
			compare("page", func(r ranking, offset int) {
				if page, _, err := r.Leaderboard(b.Context(), offset, 50); len(page) != 50 {
					b.Errorf("a page has %d players: %v", len(page), err)
				}
			})
			compare("rank", func(r ranking, i int) {
				if must(r.Profile(b.Context(), r.ids[i])).Rank == 0 {
					b.Error("a player has no rank")
				}
			})
		})
	}
}
