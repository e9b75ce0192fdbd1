export const paperChannels = {}
