// An installer is for other people, so it holds the official Electron and no local one.
module.exports = function refuseFallback({ packager, targets }) {
  if (packager.config.electronDist && targets.some(({ name }) => name !== 'dir'))
    throw new Error('Installers are built with the official Electron only. Leave electronDist unset.')
}
