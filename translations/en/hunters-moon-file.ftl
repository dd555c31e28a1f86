hunters-moon-file-restored = A campaign was restored from the backup { $file }.
hunters-moon-file-not-read = { $file } could not be opened. { $why }
hunters-moon-file-not-written = { $file } could not be written. { $why }
hunters-moon-file-no-campaign = It is not a campaign. A hunter is imported under Next hunt, and a scenario under Story.
hunters-moon-file-no-hunter = It is not an exported hunter.
hunters-moon-file-no-scenario = It is not an exported scenario.
