package match

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
	"motus-arena/engine/duel"
	"motus-arena/engine/hangman"
	"motus-arena/engine/solo"
)

// entryVersion is the format of an entry's Data.
const entryVersion = 1

type entryData struct {
	Version int            `json:"v"`
	Events  []engine.Event `json:"events"`
}

// replica is a match as of one position of its log. It is a value: its methods
// return the next replica, so that a failed append leaves nothing to undo.
type replica struct {
	Record
	dictionary engine.Dictionary
	// game is nil at the zero position.
	game     engine.Game
	position Position
	created  time.Time
	// moved is the seq of the latest event that did more than restart a turn.
	moved int
}

// emptyReplica returns a match at the zero position.
func (h *Hub) emptyReplica(id uuid.UUID) replica {
	return replica{Record: Record{ID: id}, dictionary: h.config.Dictionary}
}

// replay returns the replica after entries, and the notices of their events.
func (r replica) replay(entries []Entry) (replica, []engine.Notice, error) {
	var events []engine.Event
	for _, entry := range entries {
		var data entryData
		err := json.Unmarshal(entry.Data, &data)
		if data.Version > entryVersion {
			err = fmt.Errorf("it has format %d and this server reads up to %d: upgrade the server", data.Version, entryVersion)
		}
		if err != nil {
			return r, nil, fmt.Errorf("match %s: entry %d: %w", r.ID, r.position.Len, err)
		}
		events = append(events, data.Events...)
		r.position = r.position.After(entry)
	}
	r, notices := r.apply(events)
	return r, notices, nil
}

func (r replica) apply(events []engine.Event) (replica, []engine.Notice) {
	if r.game == nil {
		first := events[0]
		r.Setup, r.created = *first.Setup, time.UnixMilli(first.At)
		r.game = r.newGame()
	} else {
		r.game = r.game.Clone()
	}
	notices := make([]engine.Notice, len(events))
	for i, event := range events {
		notices[i] = r.game.Apply(event)
		if event.Kind == engine.MatchOver {
			r.Ended = notices[i].At
		}
		if event.Kind != engine.Resumed {
			r.moved = notices[i].Seq
		}
	}
	r.View = r.game.View()
	return r, notices
}

func (r *replica) newGame() engine.Game {
	switch r.Setup.Settings.Game {
	case engine.Duel:
		return duel.New(r.dictionary)
	case engine.Hangman:
		return hangman.New()
	default:
		return solo.New(r.dictionary)
	}
}

// schedule keeps a finished match due until the lobby has settled it.
func (r *replica) schedule() Schedule {
	switch {
	case r.View.Settled:
		return Schedule{Expires: r.Expires()}
	case r.View.Phase == engine.Over:
		return Schedule{Due: r.Ended}
	default:
		return Schedule{Due: r.game.Due()}
	}
}

// commit stores events as one entry after r, and returns what replay would.
func (h *Hub) commit(ctx context.Context, r replica, events []engine.Event) (replica, []engine.Notice, error) {
	data, err := json.Marshal(entryData{Version: entryVersion, Events: events})
	if err != nil {
		return r, nil, err
	}
	entry := Entry{ID: rand.Uint64() | 1, Data: data}
	next, notices := r.apply(events)
	next.position = r.position.After(entry)

	began := time.Now()
	if err := h.config.Log.Append(ctx, r.ID, r.position, entry, next.schedule()); err != nil {
		if !answered(h.noted(err)) && ctx.Err() == nil {
			h.refusedAt.Store(new(time.Now()))
		}
		return r, nil, err
	}
	h.config.Meter.Committed(time.Since(began))
	return next, notices, nil
}

// noted counts err as an outage if it is a failure of the store, and returns it.
func (h *Hub) noted(err error) error {
	if !answered(err) {
		h.failures.Add(1)
	}
	return err
}

func answered(err error) bool {
	return err == nil || errors.Is(err, ErrConflict) || errors.Is(err, ErrNotFound) || errors.Is(err, ErrDiverged)
}
