package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"motus-arena/internal/testenv"
)

var (
	transcriptLine = regexp.MustCompile(`(?m)^([AB]) ([<>]) (.*)$`)
	// drawn are the values that a run draws at random, and then keeps.
	drawn = regexp.MustCompile(`"(?:id|token|code|match)":"([\w-]+)"`)
	timed = regexp.MustCompile(`"(at|remaining_ms)":\d+`)
)

func TestProtocolTranscriptReplays(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "protocol.md"))
	if err != nil {
		t.Fatal(err)
	}
	url := testenv.StartServer(t).URL
	clients := map[string]*testenv.Client{"A": testenv.Dial(t, url), "B": testenv.Dial(t, url)}
	// live maps each drawn value of the page to this run's.
	live := map[string]string{}
	inThisRun := func(text string) string {
		for written, actual := range live {
			text = strings.ReplaceAll(text, written, actual)
		}
		return timed.ReplaceAllString(text, "$1")
	}

	lines := transcriptLine.FindAllStringSubmatch(string(page), -1)
	if len(lines) == 0 {
		t.Fatal("the page has no transcript")
	}
	for _, line := range lines {
		client, text := clients[line[1]], line[3]
		if line[2] == ">" {
			client.Send(inThisRun(text))
			continue
		}
		got := client.NextText()
		actual := drawn.FindAllStringSubmatch(got, -1)
		for i, written := range drawn.FindAllStringSubmatch(text, len(actual)) {
			if live[written[1]] == "" {
				live[written[1]] = actual[i][1]
			}
		}
		if timed.ReplaceAllString(got, "$1") != inThisRun(text) {
			t.Fatalf("%s got\n%s\nand the page says\n%s", line[1], got, text)
		}
	}
}
