<script lang="ts">
  import icon from '@resources/icon.svg'
  import notice from '../../../../NOTICE?raw'
  import { call } from '../../state/bridge'
  import Dialog from '../../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title="About Lychgate" {onclose} width="34rem">
  <div class="row">
    <img src={icon} alt="" width="72" height="72" />
    <div>
      <p class="serif">An offline encounter manager for DMs of the 3.5e rules.</p>
      {#await call('about') then about}
        {#if about.ok}<p class="muted">
            Version {about.value.version}, on Electron {about.value.electron}
          </p>{/if}
      {/await}
    </div>
  </div>
  {#each notice.split('\n\n') as paragraph (paragraph)}<p class="small">{paragraph}</p>{/each}
</Dialog>
