CREATE TABLE `imported_products` (
	`id` integer PRIMARY KEY NOT NULL,
	`product_id` integer NOT NULL,
	`revision` integer NOT NULL,
	`replaced` text,
	FOREIGN KEY (`product_id`) REFERENCES `products`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `imported_products_product` ON `imported_products` (`product_id`);--> statement-breakpoint
CREATE TABLE `product_imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`file_name` text NOT NULL,
	`imported_at` text NOT NULL,
	`created` integer NOT NULL,
	`updated` integer NOT NULL,
	`new_category_ids` text NOT NULL,
	`undone_at` text
);
--> statement-breakpoint
CREATE TABLE `missed_searches` (
	`key` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	`count` integer NOT NULL,
	`last_searched_at` text NOT NULL
);
