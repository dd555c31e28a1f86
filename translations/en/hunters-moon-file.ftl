hunters-moon-file-restored = A campaign was restored from the backup { $file }.
hunters-moon-file-not-read = { $file } could not be opened. { $why }
hunters-moon-file-not-written = { $file } could not be written. { $why }
