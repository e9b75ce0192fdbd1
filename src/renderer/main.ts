import { mount, type Component } from 'svelte'
import './styles/index.css'

type Loader = () => Promise<{ default: Component }>

// One page serves every window; its hash says which this is.
const windows = import.meta.glob('./features/*/*Window.svelte') as Record<string, Loader>
const roots: Record<string, Loader | undefined> = {
  '#player': windows['./features/player/PlayerWindow.svelte'],
  '#paper': windows['./features/paper/PaperWindow.svelte'],
}

const load = roots[location.hash] ?? (() => import('./app/App.svelte'))
void load().then((root) => mount(root.default, { target: document.getElementById('root')! }))
