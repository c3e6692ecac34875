package lobby

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
	"motus-arena/lobby/internal/glicko"
)

const (
	deletedName = "Joueur supprimé"
	maxOpen     = 8
	maxRecent   = 20
)

// record is what is stored of a player.
type record struct {
	id string

	// Name is empty if the player has never played, or not since their deletion.
	Name string `json:"name,omitzero"`
	// Locked marks a name that an operator chose.
	Locked bool `json:"locked,omitzero"`
	// Deleted marks an id whose earlier names must not be shown.
	Deleted bool `json:"deleted,omitzero"`
	// Keep is how long settled matches need the record.
	Keep time.Time `json:"keep,omitzero"`

	// Rating is zero before the first rated duel. Won, Drawn and Lost count those.
	Rating glicko.Rating `json:"rating,omitzero"`
	Won    int           `json:"won,omitzero"`
	Drawn  int           `json:"drawn,omitzero"`
	Lost   int           `json:"lost,omitzero"`

	// Open and Recent are oldest first.
	Open   []openMatch `json:"open,omitempty"`
	Recent []uuid.UUID `json:"recent,omitempty"`
	Daily  dailyTally  `json:"daily,omitzero"`
}

// openMatch is a match that is not known to have ended. The log has the last
// word: the player may have lost the seat to someone quicker.
type openMatch struct {
	Match uuid.UUID `json:"match"`
	Duel  bool      `json:"duel,omitzero"`
	// Until is how long it needs the record, at most.
	Until time.Time `json:"until"`
}

// playerKeys leaves out free seats and the server's bots, which have no record.
func playerKeys(players ...engine.Player) []string {
	var keys []string
	for _, p := range players {
		if hasRecord(p) {
			keys = append(keys, playerKey(p.ID))
		}
	}
	return keys
}

func hasRecord(p engine.Player) bool { return p.ID != "" && p.Level == 0 }

// player returns the record that was read for id, or a blank one.
func (tx *transaction) player(id string) *record {
	r := &record{id: id}
	tx.get(playerKey(id), r)
	return r
}

// enrol returns the record of someone who is about to play, and gives p its name.
func (tx *transaction) enrol(p *engine.Player) *record {
	r := tx.player(p.ID)
	if !r.exists() {
		r.Name = p.Name
	}
	p.Name = r.Name
	return r
}

// attendee returns the record of someone who already has a seat. Unlike enrol,
// it does not bring a deleted player back.
func (tx *transaction) attendee(p engine.Player) *record {
	r := tx.player(p.ID)
	if !r.exists() && !r.Deleted {
		r.Name = p.Name
	}
	return r
}

// save puts a record. A ranked player's never expires.
func (tx *transaction) save(r *record) {
	r.Open = slices.DeleteFunc(r.Open, func(open openMatch) bool { return open.Until.Before(tx.now) })
	var expires time.Time
	if !r.ranked() {
		expires = later(r.Keep, tx.now.Add(keepMargin))
		for _, open := range r.Open {
			expires = later(expires, open.Until)
		}
	}
	tx.put(playerKey(r.id), r, expires)
}

func (r *record) exists() bool { return r.Name != "" }

// gone reports whether the player was deleted and has not come back.
func (r *record) gone() bool { return r.Deleted && !r.exists() }

func (r *record) ranked() bool { return r.Rating != glicko.Rating{} }

func (r *record) rating() glicko.Rating {
	if !r.ranked() {
		return glicko.Initial()
	}
	return r.Rating
}

// named returns p under the stored name, if there is one.
func (r *record) named(p engine.Player) engine.Player {
	if r.exists() {
		p.Name = r.Name
	}
	return p
}

// censored returns p, from a match of any age, as it may be shown today.
func (r *record) censored(p engine.Player) engine.Player {
	switch {
	case r.Locked:
		p.Name = r.Name
	case r.Deleted && p.Name != r.Name:
		p.Name = deletedName
	}
	return p
}

// open notes a match that the player has a seat in.
func (r *record) open(match uuid.UUID, game engine.Variant, now time.Time) {
	r.close(match)
	open := openMatch{Match: match, Duel: game == engine.Duel, Until: now.Add(keepUnsettled)}
	if open.Duel {
		open.Until = now.Add(keepGuest)
	}
	if r.Open = append(r.Open, open); len(r.Open) > maxOpen {
		r.Keep, r.Open = later(r.Keep, r.Open[0].Until), r.Open[1:]
	}
}

func (r *record) close(match uuid.UUID) {
	r.Open = slices.DeleteFunc(r.Open, func(open openMatch) bool { return open.Match == match })
}
