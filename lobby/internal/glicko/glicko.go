// Package glicko is Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

const (
	centre = 1500
	// scale converts between displayed points and the system's own unit.
	scale = 173.7178
	// tau limits how fast volatility changes.
	tau = 0.5
	// tolerance is the precision of the search for the new volatility.
	tolerance = 1e-6

	initialDeviation     = 350
	initialVolatility    = 0.06
	provisionalDeviation = 110
)

// Rating is an estimate of a player's strength. The JSON form is the stored one.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Game is a result against one opponent.
type Game struct {
	Opponent Rating
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score float64
}

// Initial returns the rating of a player who has not played.
func Initial() Rating {
	return Rating{Value: centre, Deviation: initialDeviation, Volatility: initialVolatility}
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// Provisional reports whether the rating is still too uncertain to rank by.
func (r Rating) Provisional() bool { return r.Deviation > provisionalDeviation }

// After returns the rating after one rating period of one or more games. The
// deviation never exceeds that of a new player.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, game := range games {
		spread := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*spread*spread/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	prior := r.Deviation * r.Deviation / (scale * scale)
	volatility := nextVolatility(r.Volatility, prior+1/information, surprise/information)
	posterior := 1 / (1/(prior+volatility*volatility) + information)
	return Rating{
		Value:      r.Value + scale*posterior*surprise,
		Deviation:  min(scale*math.Sqrt(posterior), initialDeviation),
		Volatility: volatility,
	}
}

// nextVolatility finds the most likely volatility by the Illinois method, on the
// logarithm of its square. variance is the player's and the games' together, and
// delta is the improvement that the games alone suggest.
func nextVolatility(volatility, variance, delta float64) float64 {
	start, excess := 2*math.Log(volatility), delta*delta-variance
	f := func(x float64) float64 {
		square := math.Exp(x)
		return square*(excess-square)/(2*(variance+square)*(variance+square)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
