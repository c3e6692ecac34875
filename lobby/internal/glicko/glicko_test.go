package glicko

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		Game{Opponent: Rating{Value: 1400, Deviation: 30}, Score: 1},
		Game{Opponent: Rating{Value: 1550, Deviation: 100}},
		Game{Opponent: Rating{Value: 1700, Deviation: 300}},
	)
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.02 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestAWinNeverCostsAndALossNeverPays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() Rating {
		return Rating{Value: rng.Float64() * 4000, Deviation: 30 + rng.Float64()*320, Volatility: 0.03 + rng.Float64()*0.1}
	}
	for range 20_000 {
		player, opponent := random(), random()
		won, lost := player.After(Game{Opponent: opponent, Score: 1}), player.After(Game{Opponent: opponent})
		// Written so that NaN fails too.
		if sound := won.Value >= player.Value && lost.Value <= player.Value && won.Deviation <= 350 && lost.Deviation > 0; !sound {
			t.Fatalf("%+v against %+v: a win gives %+v and a loss %+v", player, opponent, won, lost)
		}
	}
}
