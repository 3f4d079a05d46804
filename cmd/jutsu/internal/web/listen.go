package web

import (
	"net"
	"strconv"
)

// Address is where a listener is reached.
type Address struct {
	Base   string // such as "http://127.0.0.1:7465"
	Host   string // for [Options]
	Remote bool   // for [Options]
}

// Locate works out a listener's address, given the host that was asked for. A listener on every
// interface is named by one that other machines can reach, if there is one.
func Locate(listener *net.TCPAddr, host string) Address {
	if listener.IP.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // with none, the links are for this machine
		host = networkHost(addresses)
	}
	base := "http://" + net.JoinHostPort(host, strconv.Itoa(listener.Port))
	return Address{Base: base, Host: host, Remote: !listener.IP.IsLoopback()}
}

func networkHost(addresses []net.Addr) string {
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	return "127.0.0.1"
}
