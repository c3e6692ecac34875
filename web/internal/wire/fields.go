package wire

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"motus-arena/engine"
)

// plain is a value from a plain line, where nothing tells text from a number.
type plain string

// fields are a command's values by key. Each getter returns nil for a key that
// is absent or null, and notes a value of the wrong type in mistyped.
type fields struct {
	values   map[string]any
	mistyped string
}

func (f *fields) text(key string) *string { return get(f, key, asText) }
func (f *fields) number(key string) *int  { return get(f, key, asNumber) }
func (f *fields) flag(key string) *bool   { return get(f, key, asFlag) }

func get[T any](f *fields, key string, as func(any) *T) *T {
	value := f.values[key]
	typed := as(value)
	if typed == nil && value != nil {
		f.mistyped = key
	}
	return typed
}

// id removes the command's id and returns it, if it is a string or a number.
func (f *fields) id() any {
	id := f.values["id"]
	delete(f.values, "id")
	if number, ok := id.(json.Number); ok {
		return number
	}
	if text := asText(id); text != nil {
		return *text
	}
	return nil
}

func asText(value any) *string {
	switch value := value.(type) {
	case string:
		return &value
	case plain:
		return new(string(value))
	default:
		return nil
	}
}

func asNumber(value any) *int {
	var digits string
	switch value := value.(type) {
	case json.Number:
		digits = string(value)
	case plain:
		digits = string(value)
	}
	if n, err := strconv.Atoi(digits); err == nil {
		return &n
	}
	return nil
}

func asFlag(value any) *bool {
	switch value := value.(type) {
	case bool:
		return &value
	case plain:
		if flag, err := strconv.ParseBool(string(value)); err == nil {
			return &flag
		}
	}
	return nil
}

// asWords takes an array of strings, or one string with commas between.
func asWords(value any) *[]string {
	if text := asText(value); text != nil {
		return new(strings.Split(*text, ","))
	}
	items, ok := value.([]any)
	if !ok {
		return nil
	}
	words := make([]string, len(items))
	for i, item := range items {
		if words[i], ok = item.(string); !ok {
			return nil
		}
	}
	return &words
}

// settingKeys lists the settings that each game takes, beside game itself.
var settingKeys = map[engine.Variant][]string{
	engine.Duel:    {"length", "tries", "level", "rounds", "turn", "pause", "public", "rated", "answers", "play", "bot"},
	engine.Solo:    {"length", "tries", "level"},
	engine.Daily:   {},
	engine.Hangman: {"level", "answers", "errors", "visibility"},
}

// settings reads those of create over the defaults of its game, and checks them.
func (f *fields) settings() (engine.Settings, []string, error) {
	game := engine.Duel
	if name := f.text("game"); name != nil {
		game = engine.Variant(strings.ToLower(*name))
	}
	s := engine.Defaults(game)
	allowed, known := settingKeys[game]
	if !known {
		return s, nil, s.Check()
	}
	for _, key := range slices.Sorted(maps.Keys(f.values)) {
		if key != "game" && !slices.Contains(allowed, key) {
			return s, nil, unknownSetting(key, game, allowed)
		}
	}
	for _, number := range []struct {
		key     string
		setting *int
	}{
		{"length", &s.Length}, {"tries", &s.Tries}, {"level", &s.Level}, {"rounds", &s.Rounds},
		{"turn", &s.Turn}, {"pause", &s.Pause}, {"bot", &s.Bot}, {"errors", &s.Errors},
	} {
		if n := f.number(number.key); n != nil {
			*number.setting = *n
			// Settings take a zero level or bot for none. A client leaves the key out.
			if *n == 0 && number.key != "pause" {
				f.mistyped = number.key
			}
		}
	}
	s.Public, s.Rated = orZero(f.flag("public")), orZero(f.flag("rated"))
	if play := f.flag("play"); play != nil {
		s.Play = *play
	}
	if visibility := f.text("visibility"); visibility != nil {
		s.Visibility = engine.Visibility(strings.ToLower(engine.Fold(*visibility)))
	}
	answers := orZero(get(f, "answers", asWords))
	if f.mistyped != "" {
		return s, nil, &engine.Refusal{Code: engine.BadSettings, Setting: f.mistyped}
	}
	return s, answers, s.Check()
}
