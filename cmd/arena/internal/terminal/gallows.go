package terminal

import "strings"

const (
	allStrokes  = 10
	bodyStrokes = 6
)

// drawing has the finished picture on the left and, on the right, the stroke
// that draws each of its characters: base, post, beam, rope, head, trunk, left
// arm, right arm, left leg, right leg.
var drawing = [][2]string{
	{`  +-----+  `, `  1222222  `},
	{`  |     |  `, `  1     3  `},
	{`  |     O  `, `  1     4  `},
	{`  |    /|\ `, `  1    657 `},
	{`  |    / \ `, `  1    8 9 `},
	{`  |        `, `  1        `},
	{`===========`, `00000000000`},
}

// gallows returns the picture after some errors. Its last stroke comes with
// the last error allowed, and its height never changes.
func gallows(errors, allowed int) string {
	drawn := allStrokes - allowed + errors
	lines := make([]string, len(drawing))
	for y, row := range drawing {
		line := []byte(row[0])
		for x, stroke := range row[1] {
			if int(stroke-'0') >= drawn {
				line[x] = ' '
			}
		}
		lines[y] = strings.TrimRight(string(line), " ")
	}
	return strings.Join(lines, "\n")
}

func showStages(term *console, allowed int) {
	for errors := range allowed + 1 {
		term.say("Erreurs : %d/%d\n%s\n", errors, allowed, gallows(errors, allowed))
	}
}
