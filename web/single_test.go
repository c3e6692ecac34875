package web_test

import (
	"net/http"
	"strings"
	"testing"

	"motus-arena/internal/testenv"
	"motus-arena/web"
)

func TestSoloGameIsItsOwnersAlone(t *testing.T) {
	url := serve(t, web.Config{})
	owner, stranger := testenv.Hello(t, url, "Zoé"), testenv.Hello(t, url, "Eve")
	state := owner.Ask("create game=solo tries=2", "state").Want(t, "phase", "playing", "mask", "B______", "remaining_ms", "null", "scores", "[0]")
	route := url + "/api/matches/" + state.Text("match")
	for _, verb := range []string{"join ", "watch "} {
		stranger.Ask(verb+state.Text("code"), "error").Want(t, "code", "no_such_room")
	}
	get(t, route+"/analysis", owner.Token, http.StatusConflict)

	owner.Ask("guess boisson", "guess").Want(t, "given", "null", "points", "0")
	owner.Ask("guess bouffie", "match_over").Want(t, "winner", "null")
	for _, path := range []string{route, route + "/analysis"} {
		get(t, path, "", http.StatusNotFound)
		get(t, path, stranger.Token, http.StatusNotFound).Want(t, "code", "not_found")
		get(t, path, owner.Token, http.StatusOK)
	}
	owner.Ask("rematch", "state").Want(t, "phase", "playing", "rows", "[]", "code", state.Text("code"))
}

func TestDailyWordHasOneGridAndCountsOnce(t *testing.T) {
	url := serve(t, web.Config{})
	player := testenv.Hello(t, url, "Zoé")
	grid := player.Ask("create game=daily", "state")
	player.Ask("guess bouffie", "guess")
	player.Ask("guess bonjour", "settled")
	figures := get(t, url+"/api/daily", player.Token, http.StatusOK).Want(t, "played", "1", "streak", "1", "distribution", "[0,1,0,0,0,0]")
	if again := player.Ask("create game=daily", "state"); again.Text("day") == grid.Text("day") {
		again.Want(t, "match", grid.Text("match"), "phase", "over")
		figures.Want(t, "today", "won")
	}
	get(t, url+"/api/daily", "", http.StatusOK).Want(t, "played", "0", "today", "null")
}

func TestHangmanOnOwnWords(t *testing.T) {
	player := testenv.Hello(t, serve(t, web.Config{}), "Zoé")
	player.Ask("create game=pendu answers=porc-épic, r2d2", "error").Want(t, "refused", `[{"code":"bad_characters","word":"r2d2"}]`)
	player.Ask("create game=pendu visibility=intermediaire answers=porc-épic", "state").Want(t, "mask", "____-____", "settings.own_words", "1")
	player.Ask("guess e", "letter").Want(t, "mask", "____-E___", "letter", "E", "hit", "true")
	player.Ask("guess z", "letter").Want(t, "letter", "null", "letters", "E", "errors", "1", "moves", "2")
	player.Ask("guess 3", "error").Want(t, "message", "Saisie incorrecte")
	player.Ask("guess Z", "error").Want(t, "message", "Lettre déjà proposée")
	for _, letter := range "porc" {
		player.Ask("guess "+string(letter), "letter")
	}
	player.Ask("guess i", "round_over").Want(t, "spelling", "porc-épic", "finder", "0")
}

func TestNoFrameOrRouteHasASecretBeforeItsRoundIsOver(t *testing.T) {
	secrets := []string{"bivouac", "bricole", "buisson"}
	url := serveAnswers(t, web.Config{}, secrets...)
	for _, settings := range []string{"rounds=3 tries=2 public=true", "rounds=3 tries=2 answers=" + strings.Join(secrets, ",")} {
		d := startDuel(t, url, settings)
		watcher := testenv.Hello(t, url, "Eve")
		watcher.Ask("watch "+d.code, "state")
		d.play("bateaux", "baleine")
		revealed := d.zoe.Await("round_over").Text("spelling")
		d.leo.Await("round")
		d.leo.Ask("guess bateaux", "guess")
		d.leo.Ask("state", "state")
		watcher.Ask("state", "state")

		seen := append(append(d.zoe.Received, d.leo.Received...), watcher.Received...)
		for _, route := range []string{"/api/matches/" + d.match, "/api/matches/" + d.match + "/analysis", "/api/live", "/api/daily", "/api/players/" + d.zoe.ID, "/r/" + d.code} {
			seen = append(seen, testenv.Page(t, url+route))
		}
		all := strings.ToLower(strings.Join(seen, "\n"))
		for _, secret := range secrets {
			if strings.Contains(all, secret) != (secret == revealed) {
				t.Errorf("with only %s revealed, the bytes about %s are wrong:\n%s", revealed, secret, all)
			}
		}
	}
}
