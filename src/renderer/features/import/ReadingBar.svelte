<script lang="ts">
  let { what, share }: { what: string; share: number } = $props()
  const id = $props.id()
</script>

<div class="stack tight">
  <p {id} role="status" class="truncate">Reading {what}…</p>
  <progress aria-labelledby={id} value={share}></progress>
</div>

<style>
  progress {
    width: 100%;
    height: 6px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    border-radius: 3px;
    background: var(--rule);
  }

  progress::-webkit-progress-value {
    border-radius: 3px;
    background: var(--accent);
  }
</style>
