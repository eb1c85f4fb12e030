name: >-
  fig is ready and held. ginkgo is held while its hardware is in transit. holly has no hosts, and waits for somebody to boot its
  image. Hive is paused for ilex, and a person paused iroko's instance. Import is turned off for ipe.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
