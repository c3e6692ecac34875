package redisdb

import (
	"fmt"
	"strings"
	"testing"
)

func TestURLsAsPeopleWriteThem(t *testing.T) {
	for url, want := range map[string]string{
		"redis://cache":                           "[cache:6379] db=0 : tls=false master= :",
		"REDIS://cache:7000/3/":                   "[cache:7000] db=3 : tls=false master= :",
		"rediss://ana:p%3Fw@[::1]":                "[[::1]:6379] db=0 ana:p?w tls=true master= :",
		"redis://:a/b+c@d#:=@cache/":              "[cache:6379] db=0 :a/b+c@d#:= tls=false master= :",
		"redis+sentinel://:pw@a:1,[::1]:2,c/main": "[a:1 [::1]:2 c:26379] db=0 :pw tls=false master=main :",
		"rediss+sentinel://a/main/2?sentinel_username=u&sentinel_password=p+@%26": "[a:26379] db=2 : tls=true master=main u:p+@&",
	} {
		o, err := parseURL(" " + url + "\n")
		if err != nil {
			t.Errorf("%q: %v", url, err)
			continue
		}
		got := fmt.Sprintf("%v db=%d %s:%s tls=%v master=%s %s:%s",
			o.Addrs, o.DB, o.Username, o.Password, o.TLSConfig != nil, o.MasterName, o.SentinelUsername, o.SentinelPassword)
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", url, got, want)
		}
	}
}

func TestABadURLIsExplainedAndNeverQuoted(t *testing.T) {
	for url, want := range map[string]string{
		"sesame@cache:6379":                      "must start with",
		"http://:sesame@cache":                   "must start with",
		"redis://":                               "host or port",
		"redis://:sesame":                        "host or port",
		"redis://ana:sesame":                     "host or port",
		"redis://sesame@cache":                   "follow a colon",
		"redis://:sesame%@cache":                 "%25",
		"redis://:open?sesame@cache":             "%3F",
		"redis://cache?sentinel_password=sesame": "only options",
		"redis://:sesame@cache/one":              "must be a number",
		"redis://:sesame@a,b":                    "several hosts",
		"redis+sentinel://:sesame@a,b":           "master's name",
		"redis+sentinel://:sesame@a,/main":       "host or port",
	} {
		if _, err := parseURL(url); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%q: got %v, want %q", url, err, want)
		}
	}
}
