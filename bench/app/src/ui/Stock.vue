<script setup>
defineProps({ products: Array })
const isLow = (product) => product.stock > 0 && product.stock < 5
const tagsOf = (product) => (product.tags ?? []).join(', ')
</script>

<template>
  <h2>{{ products.filter(isLow).length }} low on stock</h2>
  <ul>
    <li v-for="product in products" :key="product.sku">{{ product.sku }} {{ tagsOf(product) }}</li>
  </ul>
</template>
