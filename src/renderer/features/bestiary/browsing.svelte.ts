export { shelf } from '../../state/browsing.svelte'
