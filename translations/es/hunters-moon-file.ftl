hunters-moon-file-restored = Se restauró una campaña desde la copia { $file }.
hunters-moon-file-not-read = No se pudo abrir { $file }. { $why }
hunters-moon-file-not-written = No se pudo escribir { $file }. { $why }
