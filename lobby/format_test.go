package lobby_test

import (
	"testing"

	"motus-arena/engine"
	"motus-arena/lobby"
)

// These values are format 1. Every release must read them: never edit them.
func TestFormatOneStillOpens(t *testing.T) {
	const id = "6ba7b810-9dad-41d1-80b4-00c04fd430c8"
	onFakeClock(t, func(t *testing.T, a *arena) {
		sleepUntil("2027-03-28T12:00:00Z")
		for key, value := range map[string]string{
			"player:ada": `{"name":"Ada","locked":true,"keep":"2028-01-01T00:00:00Z",
				"rating":{"value":1662.3,"deviation":100,"volatility":0.06},"won":3,"drawn":2,"lost":1,
				"open":[{"match":"` + id + `","duel":true,"until":"2027-03-30T00:00:00Z"}],"recent":["` + id + `"],
				"daily":{"day":"2027-03-28","room":{"code":"K7QM2X","match":"` + id + `"},"state":"won",
				"played":9,"distribution":[0,1,6,0,0,0],"best":5,"runs":[{"first":20904,"last":20905}]}}`,
			"player:bob": `{"deleted":true}`,
			"result:" + id: `{"at":"2027-03-27T10:00:00Z","players":[{"id":"bob","name":"Bob"},{"id":"ada","name":"Old"}],
				"scores":[5,60],"winner":1,"reason":"score","ratings":[{"before":1500,"after":1490},{"before":1650,"after":1662}]}`,
			"room:K7QM2X": `"` + id + `"`,
			"daily":       `[{"day":"2027-03-28","word":"bonjour"}]`,
		} {
			check(a.store.Commit(t.Context(), []lobby.Swap{{Key: key, New: []byte(value)}}, nil))
		}
		ada := engine.Player{ID: "ada", Name: "Ada"}
		profile := a.profile(ada)
		equal(t, "standing", profile.Standing, lobby.Standing{ID: "ada", Name: "Ada", Rating: 1662, Played: 6, Won: 3, Drawn: 2, Lost: 1})
		duel := profile.Recent[0]
		sameItems(t, "players", duel.Players, engine.Player{ID: "bob", Name: "Joueur supprimé"}, ada)
		equal(t, "score, winner and change", [3]int{duel.Scores[1], int(duel.Winner), *duel.Change}, [3]int{60, 1, 12})
		equal(t, "figures", a.figures(ada),
			lobby.DailyRecord{Played: 9, Won: 7, Streak: 2, BestStreak: 5, Distribution: [6]int{0, 1, 6}, Today: "won"})
		equal(t, "grid", a.grid(ada).String(), id)
		equal(t, "room", must(a.Room(t.Context(), "K7QM2X")).Match.String(), id)
		sameItems(t, "word", a.today().Secrets, "bonjour")
	})
}
