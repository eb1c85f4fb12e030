package infrastructure

import "github.com/fleetdrift/fleetdrift/collectors/kinds"

// requirement is a field that has to be set, by its path from the object's root.
type requirement struct {
	field string
	set   bool
	// alternative is a field that would do instead.
	alternative string
}

// platformRequirements returns what the installer writes for the platform.
// Only emptiness is tested, since dumps mask the values.
func platformRequirements(i *kinds.Infrastructure) []requirement {
	p := &i.Status.Platform
	switch {
	case p.Type == "AWS":
		return within("aws", text("region", p.AWS.Region))
	case p.Type == "Azure":
		needsEndpoint := p.Azure.CloudName == "AzureStackCloud" && !i.Hosted()
		return within("azure", text("resourceGroupName", p.Azure.ResourceGroupName),
			requirement{field: "armEndpoint", set: !needsEndpoint || p.Azure.ARMEndpoint != ""})
	case i.Hosted():
		return nil
	}

	switch p.Type {
	case "GCP":
		return within("gcp", text("projectID", p.GCP.ProjectID), text("region", p.GCP.Region))
	case "IBMCloud":
		return within("ibmcloud", text("location", p.IBMCloud.Location), text("resourceGroupName", p.IBMCloud.ResourceGroupName),
			text("providerType", p.IBMCloud.ProviderType), dnsService(&p.IBMCloud))
	case "PowerVS":
		return within("powervs", text("region", p.PowerVS.Region), text("zone", p.PowerVS.Zone),
			text("resourceGroup", p.PowerVS.ResourceGroup), dnsService(&p.PowerVS))
	case "AlibabaCloud":
		return within("alibabaCloud", text("region", p.AlibabaCloud.Region))
	case "BareMetal":
		return within("baremetal", virtualIPs(&p.BareMetal, present(&p.BareMetal))...)
	case "OpenStack":
		return within("openstack", virtualIPs(&p.OpenStack, present(&p.OpenStack))...)
	case "oVirt":
		return within("ovirt", virtualIPs(&p.Ovirt, present(&p.Ovirt))...)
	// User-provisioned clusters on these two have a block, but neither address.
	case "VSphere":
		return within("vsphere", virtualIPs(&p.VSphere, hasAPI(&p.VSphere) || hasIngress(&p.VSphere))...)
	case "Nutanix":
		return within("nutanix", virtualIPs(&p.Nutanix, hasAPI(&p.Nutanix) || hasIngress(&p.Nutanix))...)
	default:
		return nil
	}
}

func text(field, value string) requirement { return requirement{field: field, set: value != ""} }

func within(block string, requirements ...requirement) []requirement {
	for i := range requirements {
		requirements[i].field = "status.platformStatus." + block + "." + requirements[i].field
	}
	return requirements
}

// dnsService is satisfied by either instance: a private cluster has no CIS.
func dnsService(c *kinds.CloudStatus) requirement {
	return requirement{"cisInstanceCRN", c.CISInstanceCRN != "" || c.DNSInstanceCRN != "", "dnsInstanceCRN"}
}

func virtualIPs(p *kinds.OnPremisesStatus, expected bool) []requirement {
	if !expected || p.LoadBalancer.Type == "UserManaged" {
		return nil
	}
	return []requirement{{"apiServerInternalIPs", hasAPI(p), "apiServerInternalIP"}, {"ingressIPs", hasIngress(p), "ingressIP"}}
}

func hasAPI(p *kinds.OnPremisesStatus) bool {
	return len(p.APIServerInternalIPs) > 0 || p.APIServerInternalIP != ""
}

func hasIngress(p *kinds.OnPremisesStatus) bool { return len(p.IngressIPs) > 0 || p.IngressIP != "" }

func present(p *kinds.OnPremisesStatus) bool {
	return p.APIServerInternalIPs != nil || p.IngressIPs != nil || hasAPI(p) || hasIngress(p) || p.LoadBalancer.Type != "" || len(p.Others) > 0
}
