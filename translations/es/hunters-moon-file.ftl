hunters-moon-file-restored = Se restauró una campaña desde la copia { $file }.
hunters-moon-file-not-read = No se pudo abrir { $file }. { $why }
hunters-moon-file-not-written = No se pudo escribir { $file }. { $why }
hunters-moon-file-no-campaign = No es una campaña. Un cazador se importa en «Cacería», y un escenario, en «Historia».
hunters-moon-file-no-hunter = No es un cazador exportado.
hunters-moon-file-no-scenario = No es un escenario exportado.
