name: >-
  jarrah's BMC failed once, 20 minutes in. karri's host is queued behind others. linden was released from a hold of two days and is
  installing. mulberry finished ten minutes ago, late, and is being imported. olive is an image-based install with a longer timeout.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
