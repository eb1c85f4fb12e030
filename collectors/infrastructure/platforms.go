package infrastructure

// requirement is a field that has to be set, by its path from the object's root.
type requirement struct {
	field string
	set   bool
	// alternative is a field that would do instead.
	alternative string
}

// platformRequirements returns what the installer writes for the platform.
// Only emptiness is tested, since dumps mask the values.
func (i *Infrastructure) platformRequirements() []requirement {
	p := &i.Status.Platform
	switch {
	case p.Type == "AWS":
		return within("aws", text("region", p.AWS.Region))
	case p.Type == "Azure":
		needsEndpoint := p.Azure.CloudName == "AzureStackCloud" && !i.hosted()
		return within("azure", text("resourceGroupName", p.Azure.ResourceGroupName),
			requirement{field: "armEndpoint", set: !needsEndpoint || p.Azure.ARMEndpoint != ""})
	case i.hosted():
		return nil
	}

	switch p.Type {
	case "GCP":
		return within("gcp", text("projectID", p.GCP.ProjectID), text("region", p.GCP.Region))
	case "IBMCloud":
		return within("ibmcloud", text("location", p.IBMCloud.Location), text("resourceGroupName", p.IBMCloud.ResourceGroupName),
			text("providerType", p.IBMCloud.ProviderType), p.IBMCloud.dnsService())
	case "PowerVS":
		return within("powervs", text("region", p.PowerVS.Region), text("zone", p.PowerVS.Zone),
			text("resourceGroup", p.PowerVS.ResourceGroup), p.PowerVS.dnsService())
	case "AlibabaCloud":
		return within("alibabaCloud", text("region", p.AlibabaCloud.Region))
	case "BareMetal":
		return within("baremetal", p.BareMetal.virtualIPs(p.BareMetal.present())...)
	case "OpenStack":
		return within("openstack", p.OpenStack.virtualIPs(p.OpenStack.present())...)
	case "oVirt":
		return within("ovirt", p.Ovirt.virtualIPs(p.Ovirt.present())...)
	// User-provisioned clusters on these two have a block, but neither address.
	case "VSphere":
		return within("vsphere", p.VSphere.virtualIPs(p.VSphere.hasAPI() || p.VSphere.hasIngress())...)
	case "Nutanix":
		return within("nutanix", p.Nutanix.virtualIPs(p.Nutanix.hasAPI() || p.Nutanix.hasIngress())...)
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
func (c *cloud) dnsService() requirement {
	return requirement{"cisInstanceCRN", c.CISInstanceCRN != "" || c.DNSInstanceCRN != "", "dnsInstanceCRN"}
}

func (p *onPremises) virtualIPs(expected bool) []requirement {
	if !expected || p.LoadBalancer.Type == "UserManaged" {
		return nil
	}
	return []requirement{{"apiServerInternalIPs", p.hasAPI(), "apiServerInternalIP"}, {"ingressIPs", p.hasIngress(), "ingressIP"}}
}

func (p *onPremises) hasAPI() bool {
	return len(p.APIServerInternalIPs) > 0 || p.APIServerInternalIP != ""
}

func (p *onPremises) hasIngress() bool { return len(p.IngressIPs) > 0 || p.IngressIP != "" }

func (p *onPremises) present() bool {
	return p.APIServerInternalIPs != nil || p.IngressIPs != nil || p.hasAPI() || p.hasIngress() || p.LoadBalancer.Type != "" || len(p.Others) > 0
}
