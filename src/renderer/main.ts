import { mount } from 'svelte'
import './styles/index.css'

// One page serves both windows; its hash says which this is.
const root =
  location.hash === '#player' ? import('./features/player/PlayerWindow.svelte') : import('./app/App.svelte')
void root.then((loaded) => mount(loaded.default, { target: document.getElementById('root')! }))
