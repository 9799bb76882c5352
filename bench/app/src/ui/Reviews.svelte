<script>
const { reviews } = $props()
const shown = $derived(reviews.filter((review) => review.hidden !== true))
const good = $derived(shown.filter((review) => review.stars >= 4))
</script>

<h2>{good.length} good reviews</h2>
<ul>
  {#each shown as review}
    <li>{review.text}</li>
  {/each}
</ul>
