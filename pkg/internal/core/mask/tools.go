package mask

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// passwordFlag is how some programs take a password under a flag whose name does not say so.
type passwordFlag struct {
	programs []string
	// after is a subcommand without which the flag means something else, or empty.
	after string
	flags []string
	// attached says that the next word is no value, as in "mysql -p shop".
	attached bool
	// userEnd ends the user's name in front of the password, or is empty.
	userEnd string
	// position counts the words from the subcommand to a password that has no flag, or is 0.
	position int
}

var passwordFlags = sync.OnceValue(func() []passwordFlag {
	words := strings.Fields
	return []passwordFlag{
		{programs: words("mysql mysqladmin mysqldump mysqlcheck mysqlimport mysqlsh mariadb mariadb-admin mariadb-dump 7z"), flags: words("-p"), attached: true},
		{programs: words("redis-cli valkey-cli keydb-cli redis-benchmark"), flags: words("-a")},
		{programs: words("mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell sshpass rabbitmqadmin"), flags: words("-p")},
		{programs: words("docker podman buildah skopeo nerdctl helm oras crane oc az cf"), after: "login", flags: words("-p")},
		{programs: words("sqlcmd bcp ipmitool mosquitto_pub mosquitto_sub zip unzip"), flags: words("-P")},
		{programs: words("ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd"), flags: words("-w")},
		{programs: words("openssl"), flags: words("-k")},
		{programs: words("curl"), flags: words("-u -U --user --proxy-user"), userEnd: ":"},
		{programs: words("etcdctl"), flags: words("--user"), userEnd: ":"},
		{programs: words("smbclient rpcclient"), flags: words("-U --user"), userEnd: "%"},
		{programs: words("lftp"), flags: words("-u"), userEnd: ","},
		{programs: words("sqlplus"), after: "sqlplus", userEnd: "/", position: 1},
		{programs: words("rabbitmqctl"), after: "add_user", position: 2},
		{programs: words("rabbitmqctl"), after: "change_password", position: 2},
		{programs: words("htpasswd"), after: "htpasswd", position: 3},
		{programs: words("vault"), after: "login", position: 1},
		{programs: words("mc"), after: "set", position: 4},
	}
})

// toolNames are the programs' names as a text must have them. The shortest need the next word too, since they are in many others.
func toolNames() (names []string) {
	for _, tool := range passwordFlags() {
		for _, program := range tool.programs {
			if len(program) <= 2 && tool.after != "" {
				program = tool.after
			}
			names = append(names, program)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// commandWord matches a word of a command line, whether a shell, JSON or Go has printed it, and the end of a command.
var commandWord = regexp.MustCompile(`[^\s\x00"'\[\]\\;|]+|[\n;|]`)

// invocation is one program on a command line, as far as it has been read.
type invocation struct {
	passwordFlag
	// sinceSubcommand counts the words that are no flags. It is negative until the subcommand has come.
	sinceSubcommand int
	valueIsNext     bool
}

// toolPasswords reads each command line word by word.
func toolPasswords(s string) (spans []span) {
	var running []invocation
	done := 0
	for _, at := range commandWord.FindAllStringIndex(s, -1) {
		word := s[at[0]:at[1]]
		switch {
		case at[0] < done, word == ",":
			continue
		case word == "\n", word == ";", word == "|", word == "&&":
			running = nil
			continue
		}
		for i := range running {
			if start, found := running[i].take(word); found {
				secret := running[i].password(s, at[0]+start)
				spans = append(spans, secret)
				done = secret.end
			}
		}
		running = append(running, invocationsOf(path.Base(strings.TrimLeft(word, "(`")), running)...)
	}
	return spans
}

// invocationsOf leaves out what is running already, so that a line of repeated names takes no longer than any other.
func invocationsOf(program string, running []invocation) (started []invocation) {
	for _, tool := range passwordFlags() {
		same := func(other invocation) bool { return other.programs[0] == tool.programs[0] && other.after == tool.after }
		if !slices.Contains(tool.programs, program) || slices.ContainsFunc(running, same) {
			continue
		}
		next := invocation{passwordFlag: tool}
		if tool.after != "" && tool.after != program {
			next.sinceSubcommand = -1
		}
		started = append(started, next)
	}
	return started
}

// take reads the next word, and says where in it a password starts.
func (c *invocation) take(word string) (start int, found bool) {
	isFlag := strings.HasPrefix(word, "-")
	switch wasNext := c.valueIsNext; {
	case c.sinceSubcommand < 0:
		if word == c.after {
			c.sinceSubcommand = 0
		}
		return 0, false
	case wasNext:
		c.valueIsNext = false
		return 0, !isFlag
	case !isFlag:
		c.sinceSubcommand++
		return 0, c.sinceSubcommand == c.position && !strings.Contains(word, "=") && !startsAnError(word)
	}
	for _, flag := range c.flags {
		// One letter may come last in a cluster of switches, as in curl -sSu.
		clustered := c.userEnd != "" && len(flag) == 2 && len(word) <= 6 && word[1:] != "" && word[1] != '-' && word[len(word)-1] == flag[1]
		switch rest, matches := strings.CutPrefix(word, flag); {
		case word == flag && c.attached:
			return len(word), true
		case word == flag, clustered && !matches:
			c.valueIsNext = true
		case matches && strings.HasPrefix(rest, "="):
			return len(flag) + 1, true
		case matches && len(flag) == 2:
			return len(flag), true
		}
	}
	return 0, false
}

// password is the span of the value that starts there, without any user's name.
func (c *invocation) password(s string, start int) span {
	// A later -p is another program's, such as the port of the ssh that sshpass runs.
	if c.userEnd == "" {
		c.flags = nil
	}
	ends := " \t\r\n\x00\"'"
	switch {
	case start < len(s) && (s[start] == '\'' || s[start] == '"') && !strings.HasPrefix(s[start+1:], ",") && c.attached:
		start++
		fallthrough
	case s[start-1] == '\'', s[start-1] == '"', s[start-1] == 0:
		ends = "\n\x00" + s[start-1:start]
	}
	value := s[start:]
	if end := strings.IndexAny(value, ends); end >= 0 {
		value = value[:end]
	}
	value = strings.TrimRight(value, `\]`)
	if c.userEnd == "" {
		return span{start, start + len(value)}
	}
	user, password, _ := strings.Cut(value, c.userEnd)
	if c.position > 0 {
		password, _, _ = strings.Cut(password, "@")
	}
	start += min(len(value), len(user)+1)
	return span{start, start + len(password)}
}
