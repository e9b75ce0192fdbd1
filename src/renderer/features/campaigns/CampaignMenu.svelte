<script lang="ts">
  import chevronDownIcon from 'lucide-static/icons/chevron-down.svg?raw'
  import type { Campaign } from '@shared/model/campaign'
  import { workspace } from '../../state/workspace.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { menuItems } from '../common/menu-items'
  import Icon from '../../ui/Icon.svelte'

  let { campaign }: { campaign: Campaign } = $props()

  const items = $derived([
    ...workspace.campaigns
      .filter(({ id }) => id !== campaign.id)
      .map(({ id, name }) => ({ label: `Switch to ${name}`, run: () => workspace.openCampaign(id) })),
    ...menuItems(
      ['new-campaign', 'open-sample', 'import-campaign'],
      ['rename-campaign', 'export-campaign'],
      ['delete-campaign'],
    ),
  ])
</script>

<div>
  <Menu label="Campaign: {campaign.name}" {items} class="bare row">
    <span class="grow serif">{campaign.name}</span>
    <Icon svg={chevronDownIcon} size={16} />
  </Menu>
</div>

<style>
  div {
    display: flex;
    height: 52px;
    flex: none;
    align-items: center;
  }

  div > :global(button) {
    width: 100%;
    gap: 0;
    padding: var(--space-1) 0 var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  div > :global(button:hover) {
    background: var(--hover);
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    font-weight: 600;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
