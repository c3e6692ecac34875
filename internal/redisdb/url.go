package redisdb

import (
	"cmp"
	"crypto/tls"
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"
)

// parseURL reads the URLs of docs/redis.md. net/url would refuse some lists of
// hosts, and quotes its input in errors. These errors quote nothing, because in
// a malformed URL any part may be the password.
func parseURL(raw string) (*redis.UniversalOptions, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(raw), "://")
	scheme, sentinel := strings.CutSuffix(strings.ToLower(scheme), "+sentinel")
	options := &redis.UniversalOptions{}
	switch scheme {
	case "redis":
	case "rediss":
		options.TLSConfig = &tls.Config{MinVersion: tls.VersionTLS12}
	default:
		return nil, errors.New("it must start with redis://, rediss://, redis+sentinel:// or rediss+sentinel://")
	}

	rest, query, _ := strings.Cut(rest, "?")
	if err := parseQuery(options, query, sentinel); err != nil {
		return nil, err
	}
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		if err := parseUser(options, rest[:at]); err != nil {
			return nil, err
		}
		rest = rest[at+1:]
	}

	hosts, database, _ := strings.Cut(strings.TrimSuffix(rest, "/"), "/")
	defaultPort := "6379"
	if sentinel {
		defaultPort = "26379"
		if options.MasterName, database, _ = strings.Cut(database, "/"); options.MasterName == "" {
			return nil, errors.New("the master's name must follow the sentinels, as in redis+sentinel://host:26379/mymaster")
		}
	} else if strings.Contains(hosts, ",") {
		return nil, errors.New("only a Sentinel URL may list several hosts")
	}
	for host := range strings.SplitSeq(hosts, ",") {
		parsed, err := url.Parse("//" + host)
		if err != nil || parsed.Hostname() == "" {
			return nil, errors.New("a host or port is missing or malformed")
		}
		options.Addrs = append(options.Addrs, net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), defaultPort)))
	}
	number, err := strconv.ParseUint(cmp.Or(database, "0"), 10, 16)
	if err != nil {
		return nil, errors.New("the database must be a number")
	}
	options.DB = int(number)
	return options, nil
}

func parseUser(options *redis.UniversalOptions, userinfo string) error {
	name, password, found := strings.Cut(userinfo, ":")
	if !found {
		return errors.New("a password must follow a colon, as in redis://:password@host")
	}
	var nameErr, passwordErr error
	options.Username, nameErr = url.PathUnescape(name)
	options.Password, passwordErr = url.PathUnescape(password)
	if nameErr != nil || passwordErr != nil {
		return errors.New("a % in the user or password must be written %25")
	}
	return nil
}

func parseQuery(options *redis.UniversalOptions, query string, sentinel bool) error {
	// In a password, a plus sign is not a space.
	values, err := url.ParseQuery(strings.ReplaceAll(query, "+", "%2B"))
	if sentinel {
		options.SentinelUsername, options.SentinelPassword = values.Get("sentinel_username"), values.Get("sentinel_password")
		values.Del("sentinel_username")
		values.Del("sentinel_password")
	}
	if err != nil || len(values) > 0 {
		return errors.New("the only options are sentinel_username and sentinel_password, in a Sentinel URL; a ? in a password must be written %3F")
	}
	return nil
}
