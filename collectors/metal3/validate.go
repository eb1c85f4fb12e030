package metal3

import (
	"bytes"
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// fault is why the operator refuses one field.
type fault struct {
	reason *check.Reason
	// problem completes a sentence that starts with the field.
	problem string
}

func faultf(reason *check.Reason, value, format string, args ...any) *fault {
	return &fault{reason, fmt.Sprintf("is %s, which ", show(value)) + fmt.Sprintf(format, args...)}
}

// network is a spec with its addresses parsed as the operator parses them.
// One that does not parse is nil, and takes part in no comparison.
type network struct {
	*spec
	ip, rangeStart, rangeEnd net.IP
	cidr                     *net.IPNet
}

// validate returns the first fault of each field, by its key.
func validate(s *spec) map[string]*fault {
	faults := map[string]*fault{}
	note := func(key string, f *fault) {
		if f != nil {
			faults[key] = f
		}
	}
	note("provisioningOSDownloadURL", imageURLFault(s.OSImageURL))
	if s.mode() == modeDisabled && s.IP == "" && s.CIDR == "" {
		return faults
	}

	n := network{spec: s, ip: net.ParseIP(s.IP)}
	_, n.cidr, _ = net.ParseCIDR(s.CIDR)
	if ends := strings.Split(strings.ReplaceAll(s.DHCPRange, ", ", ","), ","); len(ends) == 2 {
		n.rangeStart, n.rangeEnd = net.ParseIP(ends[0]), net.ParseIP(ends[1])
	}
	note("provisioningIP", n.ipFault())
	note("provisioningNetworkGateway", n.gatewayFault())
	if s.mode() != modeDisabled {
		note("provisioningNetworkCIDR", n.cidrFault())
	}
	if s.mode() == modeManaged {
		note("provisioningDHCPRange", n.rangeFault())
	}
	return faults
}

func imageURLFault(text string) *fault {
	const checksumLength = 64
	switch u, err := url.Parse(text); {
	case text == "":
		return nil
	case err != nil || u.Scheme != "http" && u.Scheme != "https":
		return faultf(malformed, text, "is not an http or https URL")
	case !strings.HasSuffix(u.Path, ".qcow2.gz") && !strings.HasSuffix(u.Path, ".qcow2.xz"):
		return faultf(malformed, text, "does not end in .qcow2.gz or .qcow2.xz")
	case len(u.Query().Get("sha256")) != checksumLength:
		return faultf(malformed, text, "has no sha256 parameter of %d characters", checksumLength)
	default:
		return nil
	}
}

func (n *network) ipFault() *fault {
	switch {
	case n.IP == "":
		return n.missing()
	case n.ip == nil:
		return faultf(malformed, n.IP, "is not an IP address")
	case n.mode() != modeDisabled && n.outside(n.ip):
		return faultf(outsideCIDR, n.IP, "is outside %s", n.CIDR)
	case n.mode() == modeManaged && n.leased(n.ip):
		return faultf(insideDHCPRange, n.IP, "is inside the DHCP range %s", n.DHCPRange)
	default:
		return nil
	}
}

func (n *network) cidrFault() *fault {
	switch {
	case n.CIDR == "":
		return n.missing()
	case n.cidr == nil:
		return faultf(malformed, n.CIDR, "is not a CIDR")
	}
	if ones, bits := n.cidr.Mask.Size(); n.mode() == modeManaged && bits == 8*net.IPv6len && ones < 64 {
		return faultf(prefixTooShort, n.CIDR, "is larger than the /64 that dnsmasq can serve")
	}
	return nil
}

func (n *network) rangeFault() *fault {
	switch {
	case n.DHCPRange == "":
		return n.missing()
	case n.rangeStart == nil || n.rangeEnd == nil:
		return faultf(malformed, n.DHCPRange, "is not two addresses with a comma between them")
	case n.outside(n.rangeStart) || n.outside(n.rangeEnd):
		return faultf(outsideCIDR, n.DHCPRange, "is not within %s", n.CIDR)
	default:
		return nil
	}
}

func (n *network) gatewayFault() *fault {
	switch gateway := net.ParseIP(n.Gateway); {
	case n.Gateway == "":
		return nil
	case n.mode() != modeManaged:
		return faultf(notAllowed, n.Gateway, "is not allowed while the network is %s", n.mode())
	case gateway == nil:
		return faultf(malformed, n.Gateway, "is not an IP address")
	case n.outside(gateway):
		return faultf(outsideCIDR, n.Gateway, "is outside %s", n.CIDR)
	case gateway.Equal(n.ip):
		return faultf(unusable, n.Gateway, "is also provisioningIP")
	case n.reserved(gateway):
		return faultf(unusable, n.Gateway, "is the network or broadcast address of %s", n.CIDR)
	case n.leased(gateway):
		return faultf(insideDHCPRange, n.Gateway, "is inside the DHCP range %s", n.DHCPRange)
	default:
		return nil
	}
}

func (n *network) missing() *fault {
	return &fault{missing, "is empty, but is needed while the network is " + n.mode()}
}

func (n *network) outside(ip net.IP) bool { return n.cidr != nil && !n.cidr.Contains(ip) }

func (n *network) leased(ip net.IP) bool {
	return n.rangeStart != nil && n.rangeEnd != nil && bytes.Compare(n.rangeStart, ip) <= 0 && bytes.Compare(ip, n.rangeEnd) <= 0
}

// reserved is true for the two ends of an IPv4 network that has room for hosts between them.
func (n *network) reserved(ip net.IP) bool {
	if n.cidr == nil {
		return false
	}
	if ones, bits := n.cidr.Mask.Size(); bits != 8*net.IPv4len || ones >= 31 {
		return false
	}
	broadcast := make(net.IP, net.IPv4len)
	for i := range broadcast {
		broadcast[i] = n.cidr.IP[i] | ^n.cidr.Mask[i]
	}
	return ip.Equal(n.cidr.IP) || ip.Equal(broadcast)
}
